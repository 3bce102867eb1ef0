# The one-folder bundle, for the system that builds it:
#     pip install '.[bundle]' && pyinstaller --noconfirm build.spec
import shutil
import sys
from pathlib import Path

sys.path.insert(0, SPECPATH)

from game import __version__
from game.commands.output import PROGRAM
from game.desktop.window import TITLE
from tools.bundle import contents, identity, notices

WINDOWS, MACOS = sys.platform == "win32", sys.platform == "darwin"
work = Path(workpath)
icon = identity.write_icon(work / f"{PROGRAM}.png")

found = Analysis(
    [str(Path(SPECPATH, "tools/bundle/start.py"))],
    pathex=[SPECPATH],
    hiddenimports=contents.modules(),
    excludes=contents.unused_modules(),
    datas=contents.data_files(),
    module_collection_mode=dict.fromkeys(contents.REPLACEABLE, "pyc"),
)
left_to_system = () if WINDOWS or MACOS else contents.EVERY_LINUX_HAS
binaries = [entry for entry in found.binaries if not entry[0].startswith(left_to_system)]
datas = contents.without_other_locales(found.datas)
modules = [*contents.REPLACEABLE, *(entry[0] for entry in found.pure)]
notices.gather(work / "licences", modules, [entry[1] for entry in binaries])
archive = PYZ(found.pure)


def program(name, console):
    return EXE(
        archive,
        found.scripts,
        exclude_binaries=True,
        name=name,
        console=console,
        icon=icon if WINDOWS or MACOS else None,
        version=identity.write_windows_version(work / "version.txt") if WINDOWS else None,
    )


# On Windows a program either prints or opens without a console, so there is one of each.
# A macOS app prints when it is started from a terminal.
programs = [program(PROGRAM, console=not MACOS)]
if WINDOWS:
    programs.append(program(TITLE, console=False))

if MACOS:
    # Nothing may be added to an app once it is signed.
    licences = Tree(str(work / "licences"), prefix="licences")
    folder = COLLECT(*programs, binaries, datas, licences, name=PROGRAM)
    BUNDLE(
        folder,
        name=f"{TITLE}.app",
        icon=icon,
        version=__version__,
        bundle_identifier=PROGRAM,
        info_plist={
            "NSHighResolutionCapable": True,
            "LSApplicationCategoryType": "public.app-category.card-games",
        },
    )
else:
    folder = COLLECT(*programs, binaries, datas, name=PROGRAM)
    shutil.copytree(work / "licences", Path(folder.name, "licences"))
    shutil.copy(icon, folder.name)

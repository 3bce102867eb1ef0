# The one-folder bundle, for the system that builds it:
#     pip install '.[bundle]' && pyinstaller --noconfirm build.spec
import shutil
import sys
from pathlib import Path

sys.path.insert(0, SPECPATH)

from game import __version__
from game.commands.output import PROGRAM
from game.desktop.window import TITLE
from tools.bundle import contents, identity, linking, notices, trial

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
binaries = [entry for entry in found.binaries if not contents.is_left_to_system(entry[0])]
linking.check(binaries)
datas = contents.without_other_locales(found.datas)
modules = [*contents.REPLACEABLE, *(entry[0] for entry in found.pure)]
notices.gather(work / "licences", modules, [entry[1] for entry in binaries if entry[2] == "BINARY"])
archive = PYZ(found.pure)


def program(name, console, scripts=found.scripts):
    return EXE(
        archive,
        scripts,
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
else:
    folder = COLLECT(*programs, binaries, datas, name=PROGRAM)
    shutil.copytree(work / "licences", Path(folder.name, "licences"))
    shutil.copy(icon, folder.name)

# The last script is the entry point, and those before it are PyInstaller's own.
(work / "trial.py").write_text(trial.script(contents.sources()), encoding="utf-8")
scripts = [*found.scripts[:-1], ("trial", str(work / "trial.py"), "PYSOURCE")]
trial.run(Path(program("trial", console=True, scripts=scripts).name), Path(folder.name))

if MACOS:
    BUNDLE(
        folder,
        name=f"{TITLE}.app",
        icon=icon,
        version=__version__,
        bundle_identifier=PROGRAM,
        info_plist={
            "NSHighResolutionCapable": True,
            "LSApplicationCategoryType": "public.app-category.card-games",
            "NSLocalNetworkUsageDescription": "Phones on your Wi-Fi can join the table.",
        },
    )

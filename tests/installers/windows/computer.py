"""A family's Windows computer, which has no Python."""

import os
import re
import shlex
from pathlib import Path

from tools.installers.wine import windows_path
from tools.xvfb import wait_for

INSTALLER = Path(os.environ["KITCHEN_TABLE_INSTALLER"]).absolute()
USER = "Jürgen Müller"
APPS = r"Software\Microsoft\Windows\CurrentVersion\Uninstall"


class Computer:
    def __init__(self, wine):
        self.wine = wine
        self.user = wine.prefix / "drive_c/users" / USER
        self.programs = self.user / "AppData/Local/Programs/Kitchen Table"
        self.family = self.user / "AppData/Local/kitchen-table"
        start_menu = self.user / "AppData/Roaming/Microsoft/Windows/Start Menu/Programs"
        self.shortcut = start_menu / "Kitchen Table.lnk"

    def install(self, installer=INSTALLER):
        """Gives the exit status."""
        return self.wine.call(installer, "/S").returncode

    def uninstall(self):
        """The uninstaller returns at once, and leaves the work to a copy of itself."""
        self.wine.run(self.programs / "uninstall.exe", "/S")
        wait_for(lambda: not self.listed("HKCU"), "the game to leave the list of apps")

    def listed(self, root):
        """The game's values in Windows' list of apps, for the user or for the machine."""
        export = self.wine.prefix / "apps.reg"
        done = self.wine.call("reg", "export", rf"{root}\{APPS}", windows_path(export), "/y")
        if done.returncode:
            return []
        keys = export.read_text(encoding="utf-16").split("\n\n")
        values = [dict(re.findall(r'^"(\w+)"="(.*)"$', key, re.MULTILINE)) for key in keys]
        return [app for app in values if app.get("DisplayName") == "Kitchen Table"]

    def write_starter(self, path):
        """A Linux command that turns into the installed program, with pipes as its streams."""
        settings = [f"{name}={value}" for name, value in self.wine.settings.items()]
        program = str(self.programs / "kitchen-table.exe")
        command = shlex.join(["env", *settings, "wine", program])
        streams = "< <(:) > >(cat) 2> >(cat >&2)"
        path.write_text(f'#!/bin/bash\nexport PATH={os.defpath}\nexec {command} "$@" {streams}\n')
        path.chmod(0o755)
        return path


def files_in(folder):
    files = (path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}

"""What the page says by itself. The table translates it, so the page has no catalogue."""

from game.text import _


def shell_words() -> dict[str, str]:
    return {
        "enter_code": _("Type the code that the table shows"),
        "join": _("Join"),
        "wrong_code": _("That is not the code. Look at the table again."),
        "too_many_tries": _("Too many wrong codes. Wait a minute, or scan the QR code."),
        "looking": _("Looking for the table…"),
        "gone_title": _("The table does not answer"),
        "gone_text": _(
            "Is the game still running, and is this phone on the same Wi-Fi? "
            "If the table shows a new QR code, scan it."
        ),
        "stale_title": _("The table has a new code"),
        "stale_text": _("This link no longer works. Scan the QR code again, or type the code."),
        "type_code": _("Type the code"),
        "full_title": _("The table is full"),
        "full_text": _("Too many phones are connected. This one joins as soon as there is room."),
        "not_sent": _("That did not reach the table. Try again."),
        "add": _("Add yourself"),
        "your_name": _("Your name"),
        "cancel": _("Cancel"),
        "leave": _("Leave this seat"),
        "stay": _("Stay"),
    }

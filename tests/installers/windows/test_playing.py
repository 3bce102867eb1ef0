"""The real window's matches, in the installed Windows program."""

import pytest

from tests.real_window import test_installation, test_matches
from tests.real_window.phones import test_matches_on_phones as on_phones

pytestmark = pytest.mark.usefixtures("installed")

test_super_snap_on_phones = on_phones.test_super_snap
test_cabbages_on_a_phone = on_phones.test_cabbages_by_the_qr_code_on_the_screen
test_koffer_packen_on_a_tablet = on_phones.test_koffer_packen
test_super_snap_by_keyboard_and_a_rematch = test_matches.test_super_snap
test_bots_play_in_worker_processes = test_installation.test_bots_play_in_worker_processes

"""Works the screens with one finger: no key, no hover and no second button."""

# These also leave a screen, and do something else first.
OTHER_WAYS_OUT = {"done", "leave", "practice-leave", "quit", "screen"}


def way_back(driver):
    """The control that does what Escape does."""
    controls = driver.controls.values()
    same = [control.id for control in controls if control.press == driver.scene.back]
    return next(iter(same or sorted(OTHER_WAYS_OUT & set(driver.controls))), None)


def by_finger(driver):
    """From now on a tour's clicks, its choices by Tab and Enter, and its Escapes are taps."""
    press_keys = driver.key

    def key(*names, **options):
        for name in names:
            if name == "escape":
                driver.click(way_back(driver))
            else:
                press_keys(name, **options)

    driver.by_finger, driver.choose, driver.key = True, driver.click, key
    return driver


def untouchable(driver):
    faults = [] if way_back(driver) else ["nothing to tap leads back or pauses"]
    for name in driver.controls:
        try:
            driver.pixel(name)
        except StopIteration:
            faults.append(f"{name} lies under another control")
    return faults

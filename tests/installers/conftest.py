import os

# These need Wine and an installer, which `.ci/windows` provides.
collect_ignore = [] if "KITCHEN_TABLE_INSTALLER" in os.environ else ["windows"]

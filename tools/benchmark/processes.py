"""What Linux says about a running process, and about the machine."""

import os
from pathlib import Path


def resident_mb(pid: int) -> float:
    pages = int(Path(f"/proc/{pid}/statm").read_text(encoding="ascii").split()[1])
    return pages * os.sysconf("SC_PAGE_SIZE") / 1e6


def peak_resident_mb() -> float:
    """Of this process, however briefly it lasted."""
    status = Path("/proc/self/status").read_text(encoding="ascii").split()
    return int(status[status.index("VmHWM:") + 1]) * 1024 / 1e6


def processor_seconds(pid: int) -> float:
    """Of all its present threads, as the scheduler counts it, to the nanosecond."""
    threads = Path(f"/proc/{pid}/task").glob("*/schedstat")
    return sum(int(thread.read_text(encoding="ascii").split()[0]) for thread in threads) / 1e9


def stolen_seconds() -> float:
    """For how long this virtual machine has wanted a core that its host gave to another."""
    steal = Path("/proc/stat").read_text(encoding="ascii").split()[8]
    return int(steal) / os.sysconf("SC_CLK_TCK")

"""The launcher, after importing every module with what Windows lacks hidden from the project.

Libraries still see the real system, which they would otherwise fail to use.
"""

import builtins
import sys
from importlib import import_module
from pathlib import Path
from types import ModuleType

ROOT = Path(__file__).resolve().parents[3]
PACKAGES = ("accounts", "caro_site", "games", "jobs", "lobby", "site_settings")
MISSING_MODULES = {"fcntl", "grp", "pty", "pwd", "resource", "syslog", "termios", "tty", "uvloop"}
MISSING_NAMES = {
    "os": """chown fchmod fchown fdatasync fork getegid geteuid getgid getloadavg getpgid getuid
        killpg lockf mkfifo nice pread sched_getaffinity setpriority setsid statvfs sync sysconf
        uname wait O_CLOEXEC O_DIRECTORY O_NOFOLLOW O_NONBLOCK WNOHANG""",
    "select": "PIPE_BUF epoll poll",
    "signal": "SIGALRM SIGCHLD SIGCONT SIGHUP SIGKILL SIGPIPE SIGQUIT SIGSTOP SIGUSR1 alarm pause",
    "socket": "AF_UNIX MSG_DONTWAIT SO_REUSEPORT",
    "sys": "",
    "time": "CLOCK_BOOTTIME CLOCK_MONOTONIC clock_gettime clock_gettime_ns tzset",
}
OTHER_VALUES = {"os": {"name": "nt"}, "sys": {"platform": "win32"}}
usual_import = builtins.__import__


def reduced(module):
    def attribute(name):
        if name in MISSING_NAMES[module.__name__].split():
            raise AttributeError(f"Windows has no {module.__name__}.{name}")
        return getattr(module, name)

    copy = ModuleType(module.__name__)
    vars(copy).update(OTHER_VALUES.get(module.__name__, {}), __getattr__=attribute)
    return copy


def guarded_import(name, globals=None, locals=None, fromlist=(), level=0):
    if (globals or {}).get("__name__", "").partition(".")[0] in PACKAGES:
        if name in MISSING_MODULES:
            raise ModuleNotFoundError(f"Windows has no {name}")
        if name in MISSING_NAMES:
            return reduced(usual_import(name))
    return usual_import(name, globals, locals, fromlist, level)


def import_everything():
    for package in PACKAGES:
        for file in sorted((ROOT / package).rglob("*.py")):
            if file.stem != "__main__":
                name = ".".join(file.relative_to(ROOT).with_suffix("").parts)
                import_module(name.removesuffix(".__init__"))


if __name__ == "__main__":
    builtins.__import__ = guarded_import
    from tests.support.servers import launcher

    run_command = launcher.cli.run_command
    launcher.cli.run_command = lambda argv: (import_everything(), run_command(argv))
    launcher.main(sys.argv[1:])

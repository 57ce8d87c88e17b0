# shellcheck shell=bash
# Sourced by run and test. Makes the environment once, and again whenever pyproject.toml changes.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
venv=$root/.venv

say() { echo "tablehand: $*" >&2; }

need_packages() {
    command -v dpkg-query >/dev/null || return 0
    local missing=() package sudo=()
    for package in "$@"; do
        dpkg-query -W -f '${Status}' "$package" 2>/dev/null | grep -q 'ok installed' || missing+=("$package")
    done
    ((${#missing[@]})) || return 0
    say "installing system packages: ${missing[*]}"
    ((EUID == 0)) || sudo=(sudo)
    {
        "${sudo[@]}" apt-get update -qq &&
            "${sudo[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}"
    } </dev/null >&2 || say "could not install them; going on without. To mend: sudo apt-get install ${missing[*]}"
}

fail() {
    say "$*"
    exit 1
}

is_supported() { "$1" -c 'import sys; sys.exit(not (3, 11) <= sys.version_info < (3, 15))' 2>/dev/null; }

# Sets `python`. The system's own comes first, since only that one can use the system's packages.
choose_python() {
    [[ $(getconf LONG_BIT) == 64 ]] || fail "This system is 32-bit, and Tablehand needs a 64-bit one."
    command -v python3 >/dev/null || need_packages python3
    for python in python3 python3.{14,13,12,11}; do
        is_supported "$python" && return 0
    done
    fail "Tablehand needs Python 3.11 to 3.14, and this system has $(python3 --version 2>/dev/null || echo none)."
}

# set_up NAME REQUIREMENT [DEBIAN_PACKAGE...]
set_up() {
    local stamp=$venv/.ready-$1 requirement=$2 wanted python options=()
    shift 2
    wanted="$root $* $(cksum <"$root/pyproject.toml")"
    # After an upgrade of the system's Python, the old environment no longer has even pip.
    "$venv/bin/python" -c 'import pip' 2>/dev/null || options=(--clear)
    [[ ${#options[@]} == 0 && -f $stamp && $(<"$stamp") == "$wanted" ]] && return 0

    choose_python
    need_packages espeak-ng libportaudio2 libatomic1 "$@"
    "$python" -c 'import ensurepip' 2>/dev/null || need_packages "$python-venv"
    say "installing Python packages into $venv, which takes a minute or two"
    if ((${#options[@]})); then
        if grep -qs 'Raspberry Pi' /proc/device-tree/model; then
            # lgpio has no wheel for newer Pythons, so the system's copy is used.
            need_packages python3-lgpio
            options+=(--system-site-packages)
        fi
        "$python" -m venv "${options[@]}" "$venv" >&2 || fail "Install $python-venv, and run this again."
    fi
    (cd "$root" && "$venv/bin/python" -m pip install --quiet --prefer-binary --editable "$requirement") </dev/null >&2 ||
        fail "The Python packages did not install. Check the network, and see docs/installing.md for the systems that work."
    # pip does this only for a plain install. A start that has to compile takes twice as long.
    "$venv/bin/python" -m compileall -q "$root/assistant" >&2 || true
    echo "$wanted" >"$stamp"
}

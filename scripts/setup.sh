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

# set_up NAME REQUIREMENT [DEBIAN_PACKAGE...]
set_up() {
    local stamp=$venv/.ready-$1 requirement=$2 wanted options=()
    shift 2
    wanted="$root $* $(cksum <"$root/pyproject.toml")"
    [[ -f $stamp && $(<"$stamp") == "$wanted" ]] && return 0

    need_packages espeak-ng libportaudio2 libatomic1 "$@"
    command -v python3 >/dev/null || need_packages python3
    if ! python3 -c 'import sys; sys.exit(sys.version_info < (3, 11))'; then
        say "Python 3.11 or newer is needed, as python3."
        exit 1
    fi
    python3 -c 'import ensurepip' 2>/dev/null || need_packages python3-venv
    if grep -qs 'Raspberry Pi' /proc/device-tree/model; then
        # lgpio has no wheel for newer Pythons, so the system's copy is used.
        need_packages python3-lgpio
        options=(--system-site-packages)
    fi
    say "installing Python packages into $venv"
    [[ -x $venv/bin/pip ]] || python3 -m venv "${options[@]}" "$venv"
    (cd "$root" && "$venv/bin/python" -m pip install --quiet --editable "$requirement") </dev/null >&2
    echo "$wanted" >"$stamp"
}

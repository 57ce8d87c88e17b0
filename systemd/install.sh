#!/usr/bin/env bash
# Makes a 64-bit Raspberry Pi OS (Bookworm or Trixie) into a Tablehand box. Run it again to upgrade or repair.
set -euo pipefail
umask 022

source=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
program=/opt/tablehand
data=/var/lib/tablehand
cache=/var/cache/tablehand
unit=/etc/systemd/system/tablehand.service
command=/usr/local/bin/tablehand

usage() {
    echo "usage: sudo $0 [--no-model | --uninstall]"
    echo "  --no-model   do not fetch the speech model (67 MB) or the picture model (372 MB)"
    echo "  --uninstall  remove the program and the service, and keep everything in $data"
}
say() { echo "tablehand: $*"; }
fail() { echo "tablehand: $*" >&2 && exit 1; }
systemd_is_running() { [[ -d /run/systemd/system ]]; }
on_offer() { [[ $(LC_ALL=C apt-cache policy "$1") =~ Candidate:\ [0-9] ]]; }

check_system() {
    command -v apt-get >/dev/null || fail "This installer needs Raspberry Pi OS or Debian. Elsewhere, use scripts/run."
    [[ $(getconf LONG_BIT) == 64 ]] || fail "This system is 32-bit. Write the 64-bit Raspberry Pi OS to the card."
}

install_system_packages() {
    say "installing system packages"
    local packages=(python3 python3-venv ca-certificates espeak-ng libportaudio2 libatomic1 alsa-utils)
    apt-get update -qq || say "could not refresh the package lists, so using the old ones"
    if on_offer python3-lgpio; then packages+=(python3-lgpio); fi
    if ! command -v rpicam-vid >/dev/null && on_offer rpicam-apps-lite; then packages+=(rpicam-apps-lite); fi
    DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${packages[@]}" >/dev/null ||
        fail "Could not install system packages. Check the network and run this again."
    /usr/bin/python3 -c 'import sys; sys.exit(not (3, 11) <= sys.version_info < (3, 15))' ||
        fail "Tablehand needs Python 3.11 to 3.14, so use Raspberry Pi OS Bookworm or Trixie."
}

make_user() {
    id tablehand &>/dev/null || useradd --system --user-group --home-dir "$data" --shell /usr/sbin/nologin tablehand
    for group in audio video gpio; do
        if getent group "$group" >/dev/null; then usermod --append --groups "$group" tablehand; fi
    done
    install -d -m 750 -o tablehand -g tablehand "$data" "$cache"
    chown -R tablehand: "$data"
}

pip() { "$program/bin/python" -m pip --quiet --disable-pip-version-check "$@"; }

install_program() {
    say "installing the program in $program"
    # After an upgrade of the system's Python, the old environment no longer has even pip.
    pip --version &>/dev/null || /usr/bin/python3 -m venv --clear "$program"
    pip install --prefer-binary "$source" || fail "Could not install Python packages. Check the network and run this again."
}

# lgpio has no wheel for Python 3.13. Linking the system's copy, and nothing else, keeps the system's numpy out.
install_lgpio() {
    local system=/usr/lib/python3/dist-packages packages
    packages=$("$program/bin/python" -c 'import sysconfig; print(sysconfig.get_path("platlib"))')
    if [[ -f $system/lgpio.py ]]; then
        ln -sf "$system"/lgpio.py "$system"/_lgpio*.so "$packages/"
    elif ! pip install --only-binary :all: 'lgpio>=0.2.2' 2>/dev/null; then
        say "no lgpio is on offer, so the buttons will not work. Install python3-lgpio and run this again."
    fi
}

install_service() {
    install -m 755 "$source/systemd/tablehand" "$command"
    install -D -m 644 "$source/systemd/tablehand.service" "$unit"
    if systemd_is_running; then systemctl daemon-reload; fi
    systemctl --quiet enable tablehand
}

fetch_model() {
    say "fetching the $2"
    "$command" models fetch "$1" || say "going on without it. To try again: tablehand models fetch $1"
}

start() {
    if ! systemd_is_running; then
        say "installed. The box starts at the next boot."
    elif systemctl restart tablehand; then
        say "installed and running. If you hear nothing, run: tablehand doctor"
    else
        fail "The service did not start. To see why: journalctl -u tablehand"
    fi
}

uninstall() {
    if [[ -f $unit ]]; then
        if systemd_is_running; then systemctl stop tablehand; fi
        systemctl --quiet disable tablehand
    fi
    rm -rf "$unit" "$command" "$program" "$cache"
    if systemd_is_running; then systemctl daemon-reload; fi
    say "removed. Campaigns, taught cubes and settings are still in $data, and the user tablehand still owns them."
}

case $#:${1:-} in
0: | 1:--no-model | 1:--uninstall) ;;
1:-h | 1:--help) usage && exit ;;
*) usage >&2 && exit 2 ;;
esac
((EUID == 0)) || fail "This needs root. Run: sudo $0 $*"

if [[ ${1:-} == --uninstall ]]; then
    uninstall
    exit
fi
check_system
install_system_packages
make_user
install_program
install_lgpio
install_service
if [[ ${1:-} != --no-model ]]; then
    fetch_model moonshine "speech model"
    fetch_model siglip "picture model, which names Story Cubes"
fi
start

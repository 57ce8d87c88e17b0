#!/usr/bin/env bash
# Runs the README's first command, then installs, plays, upgrades and uninstalls, inside
# a scratch Debian root. Needs root and the network.
#   debootstrap --variant=minbase trixie /tmp/trixie && systemd/check-installer.sh /tmp/trixie
set -euo pipefail
root=$(realpath "${1:?name a scratch Debian root}")
[[ $root != / && -f $root/etc/debian_version ]] || { echo "$root is not a scratch Debian root" >&2 && exit 2; }

rm -rf "$root/usr/src/tablehand" && mkdir -p "$root/usr/src/tablehand"
cd "$(dirname "${BASH_SOURCE[0]}")/.."
tar -c --exclude __pycache__ assistant scripts systemd pyproject.toml README.md LICENSE | tar -x -C "$root/usr/src/tablehand"

cat >"$root/usr/src/check.sh" <<'INSIDE'
set -eux
install=/usr/src/tablehand/systemd/install.sh
echo "Sharky bites Flounder" | /usr/src/tablehand/scripts/run --demo --data-dir /tmp/first-run | grep Flounder
rm -rf /usr/src/tablehand/.venv /tmp/first-run
command -v systemctl || apt-get install -y -qq --no-install-recommends systemd >/dev/null
$install --no-model
test -z "$(command -v cc gcc)"
systemd-analyze verify --recursive-errors=no tablehand.service
systemctl is-enabled tablehand
id -nG tablehand | grep audio | grep video

mkdir -p -m 700 /home/maker && cd /home/maker
echo "Pearl casts a spell" | tablehand --keyboard --demo --campaign reef --record reply.wav
test -s reply.wav
tablehand --json hear reply.wav | grep '"text"'
tablehand campaigns export reef.json
grep -q Pearl reef.json
tablehand doctor </dev/null | tee doctor.txt
grep -q 'data folder is /var/lib/tablehand' doctor.txt
grep -q 'recognizer: ok' doctor.txt
test -z "$(find /var/lib/tablehand ! -user tablehand)"

echo '# newer' >>/usr/src/tablehand/assistant/errors.py
$install --no-model
grep '# newer' /opt/tablehand/lib/*/site-packages/assistant/errors.py
tablehand --keyboard </dev/null | grep "Pearl's spell"

$install --uninstall
$install --uninstall
test -z "$(find /opt /etc/systemd /usr/local/bin -name 'tablehand*')"
ls /var/lib/tablehand/campaigns/reef-*.sqlite
INSIDE

# shellcheck disable=SC2016 # expanded by the inner shell
unshare --mount --pid --fork sh -c 'mount -t proc proc "$1/proc" && exec chroot "$1" bash /usr/src/check.sh' sh "$root"
echo "The installer works in $(grep PRETTY_NAME "$root/etc/os-release" | cut -d'"' -f2)."

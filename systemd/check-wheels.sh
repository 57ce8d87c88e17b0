#!/usr/bin/env bash
# Checks from any machine that a 64-bit Pi needs no compiler: every dependency is an aarch64 wheel or pure Python.
# Needs uv and the network.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."
pure_source=(srt) # published only as source
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

python3 -m pip --quiet wheel --no-deps --wheel-dir "$scratch" "${pure_source[@]}"
for wheel in "$scratch"/*.whl; do
    [[ $wheel == *-none-any.whl ]] || { echo "$(basename "$wheel") is not pure Python" >&2 && exit 1; }
done

# Bookworm has Python 3.11 and glibc 2.36. Trixie has 3.13 and a newer glibc.
for python in 3.11 3.13; do
    uv pip compile --quiet pyproject.toml --python-version "$python" --python-platform aarch64-manylinux_2_36 \
        --only-binary :all: --find-links "$scratch" --no-header --no-annotate >"$scratch/$python.txt"
    echo "Python $python on aarch64: all $(wc -l <"$scratch/$python.txt") packages install without a compiler"
done

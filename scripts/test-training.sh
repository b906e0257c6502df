#!/usr/bin/env bash
# Lints, type-checks and tests training/ in a virtual environment of its own, made on first use.
# TORCH names the build to install first, for example TORCH="torch==2.13.0".
set -euo pipefail
cd "$(dirname "$0")/../training"
[ -d .venv ] || python3 -m venv .venv
.venv/bin/pip install --quiet --no-compile "${TORCH:-torch}"
.venv/bin/pip install --quiet --no-compile --editable '.[dev]'
.venv/bin/ruff check ..
.venv/bin/ruff format --check .
.venv/bin/mypy
.venv/bin/pytest --quiet

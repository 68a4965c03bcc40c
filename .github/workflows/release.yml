name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  build:
    name: ${{ matrix.system }}
    runs-on: ubuntu-24.04
    timeout-minutes: 45
    strategy:
      fail-fast: false
      matrix:
        system: [windows, linux, macos]
    env:
      SYSTEM: ${{ matrix.system }}
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - name: Check that the tag is the version
        if: github.ref_type == 'tag'
        run: grep -qxF "__version__ = \"${GITHUB_REF_NAME#v}\"" core/carambola/__init__.py
      - uses: mamba-org/setup-micromamba@v3
        with:
          init-shell: none
      - name: Build
        run: python3 packaging/bootstrap.py uv run --no-project "packaging/build_$SYSTEM.py"
      - name: Install, use and uninstall
        if: matrix.system != 'macos'
        run: |
          sudo apt-get install -y debian-archive-keyring
          sudo env "PATH=$PATH" packaging/smoke "$SYSTEM"
      - uses: actions/upload-artifact@v7
        if: always() && matrix.system != 'macos'
        with:
          name: pictures-${{ matrix.system }}
          path: build/smoke/${{ matrix.system }}/
      - uses: actions/upload-artifact@v7
        with:
          name: installers-${{ matrix.system }}
          path: dist/?arambola*
          if-no-files-found: error

  draft:
    name: Draft the release
    if: github.ref_type == 'tag'
    needs: build
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          pattern: installers-*
          merge-multiple: true
      - run: |
          sha256sum ./?arambola* | sed 's| \./| |' > SHA256SUMS
          gh release create "$GITHUB_REF_NAME" ./* --draft --verify-tag --title "Carambola ${GITHUB_REF_NAME#v}" \
            --notes "See docs/installing.md, or docs/es/installing.md in Spanish. The macOS app has not been run on a Mac."
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}

# Releases the version in Cargo.toml, and then publishes its page. See docs/releasing.md.
name: Release

# Started by hand on the default branch, because Pages refuses a tag unless told otherwise.
on: workflow_dispatch

permissions:
  contents: read

concurrency: release

jobs:
  build:
    runs-on: ubuntu-latest
    # Debian 12, which the scripts are tested on. A newer system would ask for a newer glibc.
    container: rust:1.95-bookworm
    outputs:
      tag: ${{ steps.version.outputs.tag }}
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      # Brings Trunk, esbuild, Node.js and actionlint.
      - uses: mamba-org/setup-micromamba@v3
        with:
          init-shell: none
      # The check installs the game by git URL, from a folder that the container's user does not own.
      - run: git config --global --add safe.directory '*'
      - run: scripts/check-release
      - id: version
        run: echo "tag=v$(target/release/tic-tac-toe --version | cut -d ' ' -f 2)" >>"$GITHUB_OUTPUT"
      - uses: actions/upload-artifact@v7
        with:
          name: handout
          path: target/handout
          if-no-files-found: error

  release:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          name: handout
      - run: gh release create "$TAG" tic-tac-toe-* --target "$GITHUB_SHA" --generate-notes
        env:
          GH_REPO: ${{ github.repository }}
          GH_TOKEN: ${{ github.token }}
          TAG: ${{ needs.build.outputs.tag }}

  pages:
    needs: release
    runs-on: ubuntu-latest
    permissions:
      id-token: write
      pages: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - uses: actions/download-artifact@v8
        with:
          name: handout
      - run: unzip -q tic-tac-toe-page.zip -d site
      - uses: actions/upload-pages-artifact@v5
        with:
          path: site
          # A second attempt would otherwise find two artifacts of one name, and fail.
          name: pages-${{ github.run_attempt }}
      - id: deploy
        uses: actions/deploy-pages@v5
        with:
          artifact_name: pages-${{ github.run_attempt }}

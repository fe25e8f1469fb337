#!/usr/bin/env bash
# Builds the release archives, with their checksums, in dist/. It needs GNU tools.
#
#   tools/release.sh VERSION [OS/ARCH…]
set -euo pipefail
shopt -s inherit_errexit nullglob
cd "$(dirname "$0")/.."

version=${1:?usage: tools/release.sh VERSION [OS/ARCH…]}
platforms=("${@:2}")
((${#platforms[@]} > 0)) || platforms=(linux/amd64 linux/arm64 darwin/amd64 darwin/arm64)
dist=${DIST:-dist}
export CGO_ENABLED=0

# notices prints the licence and notice files of Go, and of every module that is linked in.
notices() {
	local modules module folder files
	modules=$(go list -deps -f '{{with .Module}}{{if not .Main}}{{.Path}}@{{.Version}} {{.Dir}}{{end}}{{end}}' ./cmd/... | sort -u | grep .)
	while read -r module folder; do
		mapfile -t files < <(find "$folder" -maxdepth 2 -type f ! -name '*.go' -regextype posix-extended \
			-iregex '.*/((un)?licen[cs]e|notice|copying|patents)[^/]*|.*/licenses/[^/]*' | sort)
		if ((${#files[@]} == 0)); then
			echo "$module has no licence file" >&2
			return 1
		fi
		printf '\n======== %s ========\n\n' "$module"
		cat "${files[@]}"
	done <<<"Go $(go env GOROOT)"$'\n'"$modules"
}

stage=$(mktemp -d)
trap 'rm -rf "$stage"' EXIT
mkdir -p "$dist"
for platform in "${platforms[@]}"; do
	export GOOS=${platform%/*} GOARCH=${platform#*/}
	name=perceptrail-$version-$GOOS-$GOARCH
	mkdir "$stage/$name"
	go build -trimpath -ldflags "-s -w -X perceptrail/internal/version.release=$version" -o "$stage/$name/" ./cmd/...
	notices >"$stage/$name/THIRD-PARTY-NOTICES.txt"
	cp -R README.md CHANGELOG.md CONTRIBUTING.md docs examples "$stage/$name"
	tar -C "$stage" --owner=0 --group=0 -czf "$dist/$name.tar.gz" "$name"
	echo "$dist/$name.tar.gz"
done
(cd "$dist" && sha256sum "perceptrail-$version-"*.tar.gz >"perceptrail-$version.sha256")

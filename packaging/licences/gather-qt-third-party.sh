#!/bin/sh
# Writes Qt-third-party.txt, on Debian. PySide6's wheels carry no notices for the code that Qt builds in,
# so they are taken from Debian's packages of Qt and of those libraries.
set -eu
out=$(cd "$(dirname "$0")" && pwd)/Qt-third-party.txt
work=$(mktemp -d)
trap 'rm -r "$work"' EXIT
cd "$work"
apt-get download libqt6core6 libb2-1 libdouble-conversion3 libfreetype6 libharfbuzz0b libicu72 \
  libjpeg62-turbo libmd4c0 libpcre2-16-0 libpng16-16 libtiff6 libwebp7 zlib1g
for package in *.deb; do dpkg -x "$package" .; done
{
  echo "Notices of the code by others in Qt, as Debian 12 records them. Qt's copies may be newer releases."
  for notice in usr/share/doc/*/copyright; do
    printf '\n==== %s\n\n' "$(basename "$(dirname "$notice")")"
    case $notice in
      *qt6*) awk -v RS= -v ORS='\n\n' '/src\/3rdparty|^License:/' "$notice" ;;
      *) cat "$notice" ;;
    esac
  done
} > "$out"

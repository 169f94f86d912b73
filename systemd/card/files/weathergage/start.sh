#!/bin/sh
# The way in from the boot partition. There is nothing here to edit: see README.txt.
#   start.sh        from cmdline.txt: enable the unit, for the restart that follows
#   start.sh now    from cloud-init: enable it and start it
#   start.sh run    from the unit, at every start: unpack the release, and let it see what is to be done
here=$(cd "$(dirname "$0")" && pwd)
unit=weathergage-card.service
unpacked=/run/weathergage-card

enable_unit() {
    [ -s /etc/systemd/system/$unit ] || install -m 644 "$here/$unit" /etc/systemd/system/
    systemctl --quiet enable $unit
    sync
}

fail() {
    { echo "$1" && echo && tail -n 20 $unpacked/errors; } | sed 's/$/\r/' >"$here/status.txt"
    sync
    systemctl start --no-block weathergage.service
    exit 1
}

case ${1-} in
    now)
        if [ -s /etc/systemd/system/$unit ] && systemctl --quiet is-enabled $unit; then exit; fi
        enable_unit
        systemctl start --no-block $unit
        ;;
    run)
        python3 -I -m zipfile --extract "$here/release.zip" $unpacked 2>$unpacked/errors ||
            fail "release.zip is missing or damaged, so nothing was changed. Copy the files again, and eject the card before you pull it out."
        chmod +x $unpacked/systemd/install
        env -C $unpacked/systemd python3 -Bsu -m card "$here" 2>$unpacked/errors ||
            fail "Weathergage could not be installed. Saved games are untouched. Please report what follows."
        ;;
    *)
        enable_unit
        sed -i -E 's/ *systemd\.(run=[^ ]*weathergage\/start\.sh|run_success_action=reboot|unit=kernel-command-line\.target)//g' \
            "$here/../cmdline.txt"
        sync
        ;;
esac

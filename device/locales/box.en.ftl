box-pin-twice = The box's settings give GPIO { $pin } two uses. Each button and plain LED needs its own, and an SPI ring holds 7 to 11.
box-no-pins = This machine has no Raspberry Pi pins, so the buttons and the ring are on the page only.
box-no-lgpio = lgpio will not load ({ $cause }). Install python3-lgpio, and start from a folder that this user may write to.
box-no-chip = The pin header's chip cannot be opened. Add this user to the group “gpio”, then start again.
box-no-spi = The ring's SPI port cannot be opened. Put “dtparam=spi=on” in /boot/firmware/config.txt, add this user to the group “spi”, and restart.
box-ring-failed = The ring cannot be lit ({ $cause }). The page still shows it.
box-buttons-failed = The buttons cannot be read ({ $cause }). Play from a phone, and check that no other program holds their pins.
box-cannot-shut-down = Only the installed service can shut the box down.
box-pin-shared = { $first } and { $second } are both on GPIO { $pin }. Each button needs a pin of its own.
box-pin-of-ring = { $button } cannot be on GPIO { $pin }, because the ring holds it. The ring’s pins are { $held }.

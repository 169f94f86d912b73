doctor-status = { $status ->
   *[good] good
    [warning] WARNING
    [fault] FAULT
    [skipped] skipped
}
doctor-report-title = Report of weathergage doctor
doctor-done = { $faults ->
    [0] No fault was found.
    [one] One fault was found.
   *[other] { $faults } faults were found.
} The report is in { $report }.
doctor-yes-or-no = { $question } (yes/no)
doctor-check-failed = A check could not be made: { $cause }. Run the installer again; if that does not help, report it.
doctor-system = Machine: { $board }; { $system }
doctor-32-bit = This is a 32-bit system. Write the card again with the 64-bit Raspberry Pi OS Lite.
doctor-versions = Versions: { $found }
doctor-two-opencvs = Another OpenCV shares a folder with the headless one: { $others }. Uninstall it, then install opencv-python-headless again.
doctor-numpy = NumPy is { $ours } here and { $system } in the system, which stops picamera2 loading. Run the installer again.
doctor-settings = { $state ->
   *[saved] The settings in { $file } are sound.
    [defaults] There is no { $file }, so the default settings apply.
}
doctor-settings-private = This user may not read { $folder }, so the default settings are assumed. Run “sudo weathergage doctor”.
doctor-disk = Disk: { $free } MB are free for { $folder }.
doctor-disk-low = Only { $free } MB of disk are free. Delete old games, or move to a larger card.
doctor-read-only = Nothing can be saved in { $folder }. Check with sudo; if it is still so, the card has gone read-only and needs replacing.
doctor-groups = The user { $user } may use the camera, the pins, SPI and sound.
doctor-groups-missing = The user { $user } lacks a group. Run “sudo usermod -aG { $groups } { $user }”, then restart.
doctor-power = The supply has held its voltage since start-up (flags { $flags }).
doctor-power-low = The voltage has dropped too low (flags { $flags }). Use the official supply with no extension lead, and lower max_milliamps for the ring.
doctor-power-unknown = The supply could not be checked. Run “sudo weathergage doctor”, and install raspi-utils if vcgencmd is missing.
doctor-cool = The processor is at { $degrees } °C.
doctor-hot = The processor is at { $degrees } °C, and slows down to cool. Fit a heat sink or a fan.
doctor-cma = Camera memory (CMA): { $free } MB of { $total } are free.
doctor-cma-low = The camera has only { $total } MB of memory, where a Pi 4 usually has about 500. In /boot/firmware, make sure that config.txt has the line “dtoverlay=vc4-kms-v3d”, take any “cma” or “gpu_mem” setting out of it and of cmdline.txt, and restart.
doctor-not-installed = The service is not installed, so the box will not start by itself. Run “sudo systemd/install”.
doctor-unit-stopped = { $unit } is not running. Run “sudo systemctl enable --now { $unit }”.
doctor-service = The service is installed. Phones find it at { $addresses }.
doctor-service-running = The service holds the camera and the pins. To try them, run “sudo systemctl stop weathergage” first, and start it again afterwards.
doctor-pictures = The camera gives { $rate } fresh pictures a second, at brightness { $brightness } of 255.
doctor-dark = The picture is nearly black. Take off the lens cap or film, and light the table.
doctor-burnt-out = The picture is nearly white. Turn the camera away from the lamp or the window.
doctor-chip = The pin header is gpiochip{ $number } ({ $label }).
doctor-spi = SPI is on, for a ring of { $leds } { $kind } LEDs.
doctor-spi-unused = This box has no ring on SPI.
doctor-core-clock = A WS2812 ring flickers on a Pi 4 unless the core clock is fixed. Run the installer again with “--ring ws2812”, and restart.
doctor-no-walk = The buttons and LEDs were not tried. Add “--walk” to try them.
doctor-press = Press { $button }.
doctor-button = { $button } works, on GPIO { $pin }.
doctor-button-stuck = { $button } is down with nobody pressing it. GPIO { $pin } is grounded: on a four-legged switch, use two opposite corners.
doctor-button-swapped = { $button } should be on GPIO { $pin }, but GPIO { $other } answered. Swap the wires, or the numbers in box.toml.
doctor-button-silent = No press of { $button } was seen. Wire it between GPIO { $pin } and ground.
doctor-watch = Watch the ring: one light will go round it.
doctor-all-lit = Did all { $leds } LEDs light in turn, making exactly one lap?
doctor-all-red = Is the whole ring red?
doctor-points-north = Does the lit LED point to the mat's north?
doctor-leds = All { $leds } LEDs work, and the ring is aligned.
doctor-leds-dark = The ring did not light properly. Check its kind and number of LEDs in box.toml, that data goes to its input and not its output, and that it shares the Pi's ground.
doctor-leds-colour = The ring's colours are wrong. Check the level shifter, and that the ring is RGB and not RGBW. No sign depends on colour.
doctor-leds-turned = The ring is not aligned. With the service running, hold Measure for three seconds, press Select until the light points north, then press Next.
doctor-vision = Vision, on { $ships } rendered ships at { $size } pixels: { $first } ms for the first frame, then { $later } ms for a frame with one ship moved.
doctor-vision-blind = The vision found only { $found } of { $ships } rendered ships. Run the installer again; if that does not help, report it.
doctor-vision-slow = Rulings will lag behind the table. Stop other programs, and check the supply and the cooling.
doctor-engine = { $engine } made the test sentence in { $took } ms.
doctor-no-voice = { $folder } has no Piper voice for “{ $language }”, so espeak-ng speaks. With the box online, run “sudo weathergage voices”.
doctor-speaker-found = Sound goes to { $output }. Add “--walk” to hear it.
doctor-listen = Listen: the box will say a sentence.
doctor-heard = Did you hear it clearly?
doctor-speaker = The speaker works, on { $output }.
doctor-unheard = The sentence went to { $output }. Check the speaker’s power and volume, raise its level in “alsamixer”, or choose another output in the set-up step Sound.
doctor-fittings = The buttons and the ring have their pins. To try the wires, open “Buttons” and “Align the ring” in set-up.
doctor-speaks = Sound goes to { $output }. To hear it, open Sound in set-up.

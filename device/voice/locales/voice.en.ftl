voice-test = This is your umpire. Five dice, needing threes. Blue to play.
voice-off = The box’s speaker is switched off.
voice-not-asked = The demo leaves this computer’s speaker alone, unless it is started with “--speak”.
voice-no-speaker = { $output ->
   *[auto] No speaker was found. Plug in a USB speaker or a television; there is no need to restart.
    [usb] No USB speaker was found. Plug one in, or choose another output.
    [hdmi] Nothing is plugged into HDMI. Plug in a television, or choose another output.
    [jack] No headphone jack was found; a Pi 5 has none. Choose another output.
}
voice-no-player = The program that plays sound is missing. Run “sudo apt install alsa-utils”.
voice-no-engine = No speech engine is installed. Run “sudo apt install espeak-ng”.
voice-no-call = Nothing has been called yet.
voice-hung = { $program } stopped answering. It will be tried again.
voice-failed = { $program } failed, and will be tried again: { $cause }
voice-loading = { $program } is still loading. Try again in a moment.
voice-not-fetched = { $file } could not be fetched: { $cause }
voice-damaged = { $file } does not match its checksum, so it was not kept. Try again.
voice-ready = The voice { $name } is in { $folder }.
voice-no-piper = Piper is not installed, so espeak-ng will speak. Run the installer again, or “pip install piper-tts”.

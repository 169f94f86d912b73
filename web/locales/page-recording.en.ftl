page-recording-save = Save a recording
page-recording-about = For when the box gets something wrong. The file holds pictures of the room, and of anyone in view, from the last few minutes.
page-recording-busy = Recording… Play can go on.
page-recording-saved = Sent to this phone’s downloads: { $name }

// Keeps the screen on while this phone is the voice, since a sleeping page hears no calls.

/** @type {(() => void) | undefined} */
let letGo;

/**
 * Call it during a tap, and again whenever the page comes back into view.
 * @param {AudioContext} audio
 */
export function stayAwake(audio) {
  allowSleep();
  // Plain HTTP has no wake lock, but browsers stay awake for a film with a sound track, even a blank one.
  const canvas = Object.assign(document.createElement("canvas"), { width: 2, height: 2 });
  const paint = () => canvas.getContext("2d")?.fillRect(0, 0, 2, 2);
  paint();
  const tracks = [canvas.captureStream(), audio.createMediaStreamDestination().stream].flatMap((stream) =>
    stream.getTracks(),
  );
  Object.assign(film, { srcObject: new MediaStream(tracks) });
  document.body.append(film);
  film.play().catch(() => {});
  const timer = setInterval(paint, 1000);
  letGo = () => {
    clearInterval(timer);
    for (const track of tracks) track.stop();
    film.remove();
  };
}

export function allowSleep() {
  letGo?.();
  letGo = undefined;
}

/** Always the same one, since Safari's leave to play belongs to the element that was tapped for. */
const film = Object.assign(document.createElement("video"), {
  className: "unseen",
  playsInline: true,
  ariaHidden: "true",
});

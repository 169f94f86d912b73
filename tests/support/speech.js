// Stands in for speechSynthesis and vibrate, as strictly as an iPhone: nothing is said, and no event
// is sent, until something has been said during a tap. A phrase lasts until it is cancelled.
{
  let [isUnlocked, current] = [false, null];
  const voice = (lang, voiceURI, localService = true) => ({ lang, voiceURI, localService, default: false });
  const heard = (window.heard = { said: [], cut: [], voices: [], buzzes: 0 });
  window.installed = [
    voice("en-US", "com.apple.speech.synthesis.voice.Albert"),
    voice("en-US", "online", false),
    voice("en_GB", "plain"),
  ];
  const synthesis = {
    getVoices: () => window.installed,
    get speaking() {
      return current !== null;
    },
    resume() {},
    speak(utterance) {
      isUnlocked ||= window.event?.type === "click";
      if (!isUnlocked || !utterance.text) return;
      if (window.isBroken) return void setTimeout(() => utterance.onerror?.({ error: "synthesis-failed" }));
      current = utterance;
      heard.said.push(utterance.text);
      heard.voices.push(`${utterance.voice?.voiceURI} ${utterance.lang}`);
      setTimeout(() => utterance.onstart?.());
    },
    cancel() {
      if (current) heard.cut.push(current.text);
      current?.onerror?.({ error: "interrupted" });
      current = null;
    },
  };
  Object.defineProperty(window, "speechSynthesis", { value: synthesis });
  window.SpeechSynthesisUtterance = class {
    constructor(text) {
      this.text = text;
    }
  };
  navigator.vibrate = () => Boolean(++heard.buzzes);
  const start = AudioBufferSourceNode.prototype.start;
  AudioBufferSourceNode.prototype.start = function () {
    heard.said.push("a recording");
    start.call(this);
  };
}

// Plays the app's sounds, and lets the audio hardware sleep between them.

const SUSPEND_AFTER_MS = 1000;

/** @type {AudioContext | undefined} */
let context;
let soundsPlaying = 0;
let suspendTimer = 0;

function openContext() {
  try {
    // Safari then mixes our sounds with the shop's music, instead of pausing it.
    const session = Reflect.get(navigator, "audioSession");
    if (session) session.type = "ambient";
    if (context?.state === "closed") context = undefined;
    context ??= new AudioContext();
  } catch {
    // This device has no sound.
  }
  return context;
}

function suspendWhenSilent() {
  clearTimeout(suspendTimer);
  suspendTimer = setTimeout(() => {
    if (soundsPlaying === 0) context?.suspend().catch(() => {});
  }, SUSPEND_AFTER_MS);
}

/** Stays pending for as long as the browser withholds sound. */
async function resume() {
  clearTimeout(suspendTimer);
  await openContext()?.resume();
  suspendWhenSilent();
}

/** @param {AudioBufferSourceNode} source */
function start(source) {
  source.onended = () => {
    soundsPlaying--;
    suspendWhenSilent();
  };
  source.connect(source.context.destination);
  source.start();
  soundsPlaying++;
}

/** Only a tap or a key earns the right to chime later, and locking the screen takes it away. */
export function listen() {
  for (const gesture of ["pointerup", "click", "keydown"]) {
    addEventListener(gesture, () => resume().catch(() => {}), { capture: true });
  }
}

/** Returns nothing if the device has no sound. */
export const sampleRate = () => openContext()?.sampleRate;

/**
 * @param {Float32Array} samples a view of the app's memory, valid only until this returns
 * @param {number} maxDelaySeconds the sound is dropped if the audio takes longer to wake
 */
export function play(samples, maxDelaySeconds) {
  if (!context || samples.length === 0) return;
  const buffer = context.createBuffer(1, samples.length, context.sampleRate);
  buffer.getChannelData(0).set(samples);
  const source = new AudioBufferSourceNode(context, { buffer });
  // The deadline is by the wall clock, because the page's own may stop while a tablet sleeps.
  const deadline = Date.now() + maxDelaySeconds * 1000;
  resume()
    .then(() => Date.now() <= deadline && start(source))
    .catch(() => {});
}

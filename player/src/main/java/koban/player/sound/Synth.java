package koban.player.sound;

import java.util.Arrays;
import java.util.SplittableRandom;

/** Adds notes and noise into one short sound. */
final class Synth {
    static final int RATE = 22_050;
    private static final double NOTE_VOLUME = 0.2;
    private static final double FADE_IN_SAMPLES = 40;

    private float[] samples = new float[0];

    /** Plucked notes, one after another. */
    Synth tune(int millisApart, int millisEach, int... semitones) {
        for (int note = 0; note < semitones.length; note++) {
            tone(note * millisApart, millisEach, semitones[note], semitones[note], NOTE_VOLUME);
        }
        return this;
    }

    Synth slide(int fromSemitone, int toSemitone, int millis, double volume) {
        tone(0, millis, fromSemitone, toSemitone, volume);
        return this;
    }

    /** Muffled noise, as of a footfall or a die on wood. */
    Synth knock(int startMillis, int millis, double volume) {
        SplittableRandom noise = new SplittableRandom(startMillis);
        int first = reserve(startMillis, millis);
        int length = count(millis);
        double muffled = 0;
        for (int i = 0; i < length; i++) {
            muffled += (noise.nextDouble(-1, 1) - muffled) * 0.25;
            samples[first + i] += (float) (muffled * volume * loudness(i, length));
        }
        return this;
    }

    float[] samples() {
        return samples;
    }

    static int count(int millis) {
        return millis * RATE / 1000;
    }

    private void tone(int startMillis, int millis, int fromSemitone, int toSemitone, double volume) {
        int first = reserve(startMillis, millis);
        int length = count(millis);
        double phase = 0;
        for (int i = 0; i < length; i++) {
            double semitone = fromSemitone + (toSemitone - fromSemitone) * (double) i / length;
            phase += 2 * Math.PI * 440 * Math.pow(2, semitone / 12) / RATE;
            double wave = Math.sin(phase) + 0.3 * Math.sin(2 * phase) + 0.1 * Math.sin(3 * phase);
            samples[first + i] += (float) (wave * volume * loudness(i, length));
        }
    }

    /** Starts and ends at silence, because a jump would be heard as a click. */
    private static double loudness(int sample, int length) {
        return Math.min(1, sample / FADE_IN_SAMPLES) * Math.pow(1 - (double) sample / length, 3);
    }

    private int reserve(int startMillis, int millis) {
        samples = Arrays.copyOf(samples, Math.max(samples.length, count(startMillis) + count(millis)));
        return count(startMillis);
    }
}

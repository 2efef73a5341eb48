package koban.player.sound;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;

/** Lays the sounds that are playing over each other, a block at a time. */
final class Mixer {
    private static final int BLOCK_SAMPLES = 256;

    private final Map<Sound, float[]> made = new EnumMap<>(Sound.class);
    private final List<Voice> voices = new ArrayList<>();

    private static final class Voice {
        final float[] samples;
        /** Negative until its delay is over. */
        int next;

        Voice(float[] samples, int next) {
            this.samples = samples;
            this.next = next;
        }

        float advance() {
            int now = next++;
            return now >= 0 && now < samples.length ? samples[now] : 0;
        }
    }

    void add(Sound sound, int delayMillis) {
        voices.add(new Voice(made.computeIfAbsent(sound, Sound::samples), -Synth.count(delayMillis)));
    }

    boolean isSilent() {
        return voices.isEmpty();
    }

    /** Signed 16-bit samples, high byte first. */
    byte[] nextBlock() {
        ByteBuffer block = ByteBuffer.allocate(2 * BLOCK_SAMPLES);
        while (block.hasRemaining()) {
            double sum = 0;
            for (Voice voice : voices) {
                sum += voice.advance();
            }
            block.putShort((short) (Math.tanh(sum) * Short.MAX_VALUE));
        }
        voices.removeIf(voice -> voice.next >= voice.samples.length);
        return block.array();
    }
}

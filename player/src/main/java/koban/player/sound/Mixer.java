package koban.player.sound;

import java.nio.ByteBuffer;
import java.nio.FloatBuffer;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;

/** Lays the sounds that are playing over each other, a block at a time. */
final class Mixer {
    private static final int BLOCK_SAMPLES = 256;

    private final Map<Sound, float[]> made = new EnumMap<>(Sound.class);
    private final List<FloatBuffer> voices = new ArrayList<>();

    void add(Sound sound, int delayMillis) {
        float[] samples = made.computeIfAbsent(sound, Sound::samples);
        int silence = Synth.count(delayMillis);
        voices.add(FloatBuffer.allocate(silence + samples.length).put(silence, samples));
    }

    boolean isSilent() {
        return voices.isEmpty();
    }

    /** Signed 16-bit samples, high byte first. */
    byte[] nextBlock() {
        ByteBuffer block = ByteBuffer.allocate(2 * BLOCK_SAMPLES);
        while (block.hasRemaining()) {
            double sum = 0;
            for (FloatBuffer voice : voices) {
                sum += voice.hasRemaining() ? voice.get() : 0;
            }
            block.putShort((short) (Math.tanh(sum) * Short.MAX_VALUE));
        }
        voices.removeIf(voice -> !voice.hasRemaining());
        return block.array();
    }
}

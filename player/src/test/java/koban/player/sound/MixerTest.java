package koban.player.sound;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class MixerTest {
    @Test
    void everySoundIsShortAudibleAndEndsWithoutAClick() {
        for (Sound sound : Sound.values()) {
            float[] samples = sound.samples();
            double peak = IntStream.range(0, samples.length)
                    .mapToDouble(i -> Math.abs(samples[i]))
                    .max()
                    .orElse(0);

            assertThat(samples.length).as("%s", sound).isBetween(Synth.count(30), Synth.count(2000));
            assertThat(peak).as("%s", sound).isBetween(0.03, 1.0);
            assertThat(Math.abs(samples[samples.length - 1])).as("%s", sound).isLessThan(0.001f);
        }
    }

    @Test
    void aDelayedSoundStartsWithSilenceAndTheMixerFallsSilentAfterIt() {
        Mixer mixer = new Mixer();
        mixer.add(Sound.BONUS, 100);

        List<byte[]> blocks = new ArrayList<>();
        while (!mixer.isSilent()) {
            blocks.add(mixer.nextBlock());
        }

        assertThat(blocks.get(0)).containsOnly(0);
        assertThat(blocks.get(10)).isNotEqualTo(blocks.get(0));
    }
}

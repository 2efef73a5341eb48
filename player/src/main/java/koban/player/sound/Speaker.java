package koban.player.sound;

import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import javax.sound.sampled.AudioFormat;
import javax.sound.sampled.AudioSystem;
import javax.sound.sampled.LineUnavailableException;
import javax.sound.sampled.SourceDataLine;

/** Plays sounds on a thread of its own, which holds the audio device only while there is something to hear. */
public final class Speaker {
    private static final AudioFormat FORMAT = new AudioFormat(Synth.RATE, 16, 1, true, true);
    private static final int BUFFER_BYTES = 4096;
    private static final int IDLE_SECONDS = 3;
    private static final BlockingQueue<Cue> CUES = new ArrayBlockingQueue<>(8);
    private static final AtomicBoolean PLAYING = new AtomicBoolean();
    private static volatile boolean noDevice;

    private record Cue(Sound sound, int delayMillis) {}

    private Speaker() {}

    /** Returns at once. Where there is no audio device, nothing happens. */
    public static void play(Sound sound, int delayMillis) {
        if (!noDevice && CUES.offer(new Cue(sound, delayMillis)) && PLAYING.compareAndSet(false, true)) {
            Thread thread = new Thread(Speaker::playUntilIdle, "koban-sound");
            thread.setDaemon(true);
            thread.start();
        }
    }

    private static void playUntilIdle() {
        try (SourceDataLine line = AudioSystem.getSourceDataLine(FORMAT)) {
            line.open(FORMAT, BUFFER_BYTES);
            line.start();
            feed(line);
        } catch (IllegalArgumentException e) {
            noDevice = true;
        } catch (LineUnavailableException | InterruptedException e) {
            // Another program holds the device, so the next sound tries again.
            CUES.clear();
        } finally {
            PLAYING.set(false);
        }
    }

    private static void feed(SourceDataLine line) throws InterruptedException {
        Mixer mixer = new Mixer();
        while (true) {
            Cue cue = CUES.poll(mixer.isSilent() ? IDLE_SECONDS : 0, TimeUnit.SECONDS);
            if (cue != null) {
                mixer.add(cue.sound, cue.delayMillis);
            } else if (mixer.isSilent()) {
                return;
            } else {
                byte[] block = mixer.nextBlock();
                line.write(block, 0, block.length);
            }
        }
    }
}

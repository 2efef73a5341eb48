package koban.stream;

import koban.live.ground.HidingGround;
import koban.stream.host.HuntHost;
import koban.stream.host.HuntLoop;
import koban.stream.host.Transcript;

/** A map's hunts, ticking on a thread of their own for as long as a window shows them. */
final class LiveSession {
    /** Enough to make a race of it, and few enough to follow. */
    static final int USUAL_BOTS = 6;

    final ChatLog log = new ChatLog();
    final HuntHost host;
    private final HuntLoop loop;

    interface Hosting {
        HuntHost host(HidingGround ground, long seed, Transcript transcript);
    }

    /** Slow on a large map, and may read a file: not for the event thread. */
    LiveSession(HidingGround ground, long seed, Hosting hosting) {
        this.host = hosting.host(ground, seed, log);
        this.loop = new HuntLoop(host);
    }

    /** The thread is no daemon, so the program stays until the chat has heard the ending. */
    void begin() {
        new Thread(loop::run, "koban-live-hunt").start();
    }

    void end() {
        loop.end();
    }
}

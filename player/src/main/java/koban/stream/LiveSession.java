package koban.stream;

import java.util.function.Function;
import koban.live.ground.HidingGround;
import koban.live.stats.StatsBook;
import koban.map.TileMap;
import koban.stream.controls.ChatLog;
import koban.stream.host.HuntHost;
import koban.stream.host.HuntLoop;
import koban.stream.host.Transcript;

/** A map's hunts, ticking on a thread of their own for as long as a window shows them. */
final class LiveSession {
    /** Enough to make a race of it, and few enough to follow. */
    static final int USUAL_BOTS = 6;

    final TileMap map;
    final ChatLog log = new ChatLog();
    final HuntHost host;
    private final HuntLoop loop;

    /** Slow on a large map, and may read a file: not for the event thread. */
    LiveSession(TileMap map, long seed, Function<Transcript, StatsBook> stats) {
        this.map = map;
        this.host = new HuntHost(HidingGround.of(map), seed, stats.apply(log), log);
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

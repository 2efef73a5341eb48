package koban.stream;

import java.util.concurrent.ThreadLocalRandom;
import java.util.function.Consumer;
import javax.swing.JPanel;
import koban.board.widgets.Background;
import koban.board.widgets.LastResort;
import koban.live.Command;
import koban.live.stats.StatsBook;
import koban.map.TileMap;
import koban.stream.controls.HuntControls;
import koban.stream.stage.Stage;
import net.miginfocom.swing.MigLayout;

/** A live hunt with practice bots, to show inside another window. It connects to nothing and saves nothing. */
public final class LivePlaytest extends JPanel {
    private final LiveSession session;

    private LivePlaytest(LiveSession session) {
        super(new MigLayout("insets 0, fill, gap 0", "[grow, fill][fill]", "[fill]"));
        this.session = session;
        HuntControls controls = new HuntControls(session.host, session.log);
        controls.setBots(LiveSession.USUAL_BOTS);
        add(new Stage(session.map, session.host::view), "w 0:0, h 0:0");
        add(controls, "w 270!, gap 4 12 12 12");
        session.host.command(Command.Word.START);
        session.begin();
    }

    /** Hands over, on the event thread, a playtest whose first hunt has begun. It must be closed. */
    public static void prepare(TileMap map, Consumer<LivePlaytest> ready) {
        Background.run(
                () -> new LiveSession(map, ThreadLocalRandom.current().nextLong(), log -> StatsBook.forgetful()),
                session -> ready.accept(new LivePlaytest(session)),
                LastResort::report);
    }

    public void close() {
        session.end();
    }
}

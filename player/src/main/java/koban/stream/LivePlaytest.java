package koban.stream;

import java.util.concurrent.ThreadLocalRandom;
import javax.swing.JPanel;
import koban.board.widgets.Background;
import koban.board.widgets.LastResort;
import koban.live.ChatCommand;
import koban.live.ground.HidingGround;
import koban.map.TileMap;
import koban.stream.host.HuntHost;
import koban.stream.picture.HuntPicture;
import net.miginfocom.swing.MigLayout;
import org.jspecify.annotations.Nullable;

/** A live hunt with practice bots, to show inside another window. It connects to nothing and saves nothing. */
public final class LivePlaytest extends JPanel {
    private final Background preparation = new Background();
    private @Nullable LiveSession session;

    /** The first hunt starts as soon as the map has been surveyed. */
    public LivePlaytest(TileMap map) {
        super(new MigLayout("insets 0, fill, gap 0", "[grow, fill][fill]", "[fill]"));
        preparation.replace(
                () -> new LiveSession(
                        HidingGround.of(map), ThreadLocalRandom.current().nextLong(), HuntHost::forgetful),
                this::begin,
                LastResort::report);
    }

    /** The hunt's thread would otherwise outlive a window that is closed in mid-playtest. */
    @Override
    public void removeNotify() {
        super.removeNotify();
        close();
    }

    public void close() {
        preparation.cancel();
        if (session != null) {
            session.end();
        }
    }

    private void begin(LiveSession prepared) {
        session = prepared;
        HuntControls controls = new HuntControls(prepared.host, prepared.log);
        controls.setBots(LiveSession.USUAL_BOTS);
        add(new HuntPicture(prepared.host::programme), "w 0:0, h 0:0");
        add(controls, "w 270!, gap 4 12 12 12");
        revalidate();
        prepared.host.command(ChatCommand.Word.START);
        prepared.begin();
    }
}

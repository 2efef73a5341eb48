package koban.player.library;

import java.awt.GridLayout;
import java.util.Comparator;
import java.util.List;
import java.util.function.Consumer;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import koban.board.art.Art;
import koban.board.widgets.Widgets;
import koban.map.TileMap;
import koban.player.levels.Level;
import koban.player.parts.PanelButton;
import net.miginfocom.swing.MigLayout;

/** Asks which map a stream's chat is to play: a shipped one, or a file. */
public final class LiveHuntForm extends FormPage {
    private static final int COLUMNS = 5;
    private static final int GAP = 6;

    private final JPanel maps = new JPanel(new GridLayout(0, COLUMNS, GAP, GAP));

    public LiveHuntForm(List<Level> shipped, Consumer<TileMap> host, Runnable chooseFile, Runnable back) {
        super("Live hunt", Art.villager(3), back);
        maps.setOpaque(false);
        // The town, which is made for a live hunt, comes before the campaign.
        shipped.stream()
                .sorted(Comparator.comparing(Level::isInCampaign))
                .map(Level::map)
                .forEach(map -> addChoice(map.settings().name(), MapCard.picture(map), () -> host.accept(map)));
        addChoice("Your own map…", new JLabel(Art.MAP_PIECE.icon(56)), chooseFile);
        card.add(Widgets.muted("Choose the map for your chat. You can try it with bots before you connect."), "span");
        card.add(maps, "span, grow, wmin 0, hmin 0");
        first = maps.getComponent(0);
        ArrowFocus.install(this);
    }

    private void addChoice(String name, JComponent picture, Runnable action) {
        PanelButton button = new PanelButton(name, new MigLayout("insets 4, wrap, gap 2, fill", "[fill]"), action);
        button.add(picture, "w 0:140:, h 0:84:, grow, pushy");
        button.add(new JLabel(name), "wmin 0, gapleft 2");
        maps.add(button);
    }
}

package koban.editor.panels;

import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.Timer;
import koban.board.Camera;
import koban.board.theme.Ink;
import koban.board.widgets.Widgets;
import koban.editor.canvas.MapCanvas;
import koban.editor.document.OpenDocuments;
import koban.editor.operations.TileWords;
import koban.editor.tools.ToolRunner;
import koban.editor.tools.Toolbox;
import koban.geometry.Pos;
import koban.map.TileMap;
import net.miginfocom.swing.MigLayout;

/** The foot of the window: the tile under the mouse, a message or the tool's hint, the map's size and the zoom. */
public final class StatusBar extends JPanel {
    private static final int MESSAGE_MILLIS = 5000;

    private final JLabel tile = new JLabel();
    private final JLabel message = new JLabel();
    private final JLabel view = new JLabel();
    private final JPanel middle = new JPanel(new MigLayout("insets 0, hidemode 3"));
    private final Timer messageAge = new Timer(MESSAGE_MILLIS, event -> rest());
    private String hint = "";

    public StatusBar() {
        super(new MigLayout("insets 0 12 0 12, gap 16, fill", "[200::400][0:0, grow, fill][][120::, right]", "[28!]"));
        Widgets.styled(this, "border: 1,0,0,0," + Ink.LINE.style());
        tile.setName("tile");
        message.setName("message");
        view.setName("zoom");
        messageAge.setRepeats(false);
        add(tile, "wmin 0");
        add(message, "wmin 0");
        add(middle, "wmin 0");
        add(view);
    }

    public void follow(OpenDocuments documents, Toolbox toolbox, ToolRunner tools, MapCanvas canvas) {
        canvas.onChange(() -> {
            TileMap map = documents.front().map();
            Pos at = tools.pointer() == null ? documents.front().chosen() : tools.pointer();
            boolean onMap = at != null && map.area().contains(at);
            tile.setText(at == null || !onMap ? "" : at.x() + ", " + at.y() + "   " + TileWords.tile(map, at));
            long zoom = Math.round(100 * canvas.camera().tileSize() / Camera.USUAL_TILE);
            view.setText(map.width() + " × " + map.height() + "     " + Math.max(1, zoom) + "%");
        });
        Runnable showHint = () -> {
            String now = toolbox.hint();
            if (!now.equals(hint)) {
                hint = now;
                rest();
            }
        };
        toolbox.onChange(showHint);
        showHint.run();
    }

    public void tell(String text) {
        Widgets.styled(message, "font: bold").setText(text);
        message.setToolTipText(text);
        messageAge.restart();
    }

    public void addInMiddle(JComponent status) {
        middle.add(status, "wmin 0");
    }

    private void rest() {
        messageAge.stop();
        Widgets.styled(message, "font: -1; foreground: " + Ink.MUTED.style()).setText(hint);
        message.setToolTipText(hint);
    }
}

package koban.stream.picture;

import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import java.util.List;
import koban.map.TileMap;
import koban.stream.host.Programme;

/** Paints the frames of a stream, for one map, one layout, one size in device pixels and one theme. */
final class PicturePainter {
    private static final int CONFETTI = 46;
    private static final List<Color> CONFETTI_HUES =
            List.of(BoardColors.GOLD, new Color(0xe2553a), new Color(0x4fb3d9), new Color(0x7cc150));

    final PictureLayout.Parts parts;
    final BoardPainter board;
    final HuntSidebar sidebar;

    private final boolean keyed;
    private final double type;
    private final BufferedImage frame;
    private final Band band;

    PicturePainter(TileMap map, PictureLayout layout, int width, int height) {
        double unit = PictureLayout.unit(width, height);
        parts = layout.divide(width, height);
        keyed = layout == PictureLayout.OVERLAY;
        type = layout.sizes().text() * unit;
        frame = new BufferedImage(width, height, BufferedImage.TYPE_INT_RGB);
        board = new BoardPainter(map, new StillBoard(map, layout, parts.board().width, parts.board().height, unit));
        sidebar = new HuntSidebar(map, parts.panel().width, parts.panel().height, type);
        band = new Band(map, part(parts.band()));
        Graphics2D g = frame.createGraphics();
        g.setColor(KeyColour.MAGENTA);
        g.fillRect(0, 0, width, height);
        g.dispose();
    }

    /**
     * The next frame, in an image that is reused.
     *
     * @param tickPart how much of the tick after the hunt's has passed, from 0 to 1
     * @param seconds any steady clock, for what shimmers and fades
     */
    BufferedImage paint(Programme show, double tickPart, double seconds) {
        Graphics2D g = TextStyle.smooth(part(parts.board()));
        board.paint(g, show, tickPart, seconds);
        g.dispose();
        g = TextStyle.smooth(part(parts.panel()));
        g.drawImage(sidebar.paint(show), 0, 0, null);
        if (show.applause() && !show.hunt().standings().isEmpty()) {
            paintConfetti(g, seconds);
        }
        g.dispose();
        band.paint(show);
        if (keyed) {
            KeyColour.keepOut(frame, parts.all());
        }
        return frame;
    }

    private void paintConfetti(Graphics2D g, double seconds) {
        Rectangle panel = parts.panel();
        for (int i = 0; i < CONFETTI; i++) {
            double fall = (seconds * (0.16 + i % 5 * 0.025) + i * Math.E) % 1;
            double x = (i * Lights.GOLDEN % 1) * panel.width + Math.sin(seconds * 2 + i) * type;
            double flutter = Math.abs(Math.sin(seconds * 5 + i));
            g.setColor(BoardColors.faded(CONFETTI_HUES.get(i % CONFETTI_HUES.size()), 2 * (1 - fall)));
            g.fill(new Rectangle2D.Double(x, (0.17 + fall * 0.45) * panel.height, type * 0.4, type * 0.4 * flutter));
        }
    }

    private BufferedImage part(Rectangle box) {
        return frame.getSubimage(box.x, box.y, box.width, box.height);
    }
}

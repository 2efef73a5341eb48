package koban.editor.canvas;

import java.awt.BasicStroke;
import java.awt.Dimension;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import javax.swing.JPanel;
import koban.board.StillPictures;
import koban.board.pictures.PictureSet;
import koban.board.pictures.Pictures;
import koban.board.theme.Ink;
import koban.board.theme.Theme;
import koban.editor.document.OpenDocuments;
import koban.geometry.Area;
import koban.map.TileMap;
import org.jspecify.annotations.Nullable;

/** The whole map in small, with a frame around the part on the board. Clicking or dragging moves the frame. */
final class Minimap extends JPanel {
    private record Subject(TileMap map, Pictures pictures, boolean playerView, int width, int height) {}

    private record Picture(Subject subject, BufferedImage image) {}

    private final MapCanvas canvas;
    private final OpenDocuments documents;
    private @Nullable Picture picture;

    Minimap(MapCanvas canvas, OpenDocuments documents) {
        this.canvas = canvas;
        this.documents = documents;
        setName("minimap");
        getAccessibleContext().setAccessibleName("Minimap");
        setPreferredSize(new Dimension(Theme.scale(190), Theme.scale(130)));
        setMinimumSize(new Dimension(Theme.scale(60), Theme.scale(60)));
        canvas.onChange(this::repaint);
        MouseAdapter steering = new MouseAdapter() {
            @Override
            public void mousePressed(MouseEvent event) {
                mouseDragged(event);
            }

            @Override
            public void mouseDragged(MouseEvent event) {
                Rectangle box = box();
                double tile = (double) box.width / documents.front().map().width();
                canvas.moveCamera(camera ->
                        camera.centeredOn((event.getX() - box.x) / tile - 0.5, (event.getY() - box.y) / tile - 0.5));
            }
        };
        addMouseListener(steering);
        addMouseMotionListener(steering);
    }

    @Override
    protected void paintComponent(Graphics graphics) {
        super.paintComponent(graphics);
        Graphics2D g = (Graphics2D) graphics.create();
        TileMap map = documents.front().map();
        Rectangle box = box();
        double scale = g.getTransform().getScaleX();
        Subject subject = new Subject(
                map,
                PictureSet.of(map).pictures(),
                canvas.isOn(ViewSwitch.PLAYER_VIEW),
                (int) (box.width * scale),
                (int) (box.height * scale));
        if (picture == null || !picture.subject().equals(subject)) {
            picture =
                    new Picture(subject, StillPictures.minimap(canvas.sceneOf(map), subject.width(), subject.height()));
        }
        g.drawImage(picture.image(), box.x, box.y, box.width, box.height, null);
        g.setColor(Ink.LINE.color());
        g.drawRect(box.x, box.y, box.width - 1, box.height - 1);
        Area seen = canvas.camera().visible();
        if (!seen.equals(map.area())) {
            double tile = (double) box.width / map.width();
            g.setColor(Ink.ACCENT.color());
            g.setStroke(new BasicStroke(2));
            g.draw(new Rectangle2D.Double(
                    box.x + seen.x() * tile, box.y + seen.y() * tile, seen.width() * tile, seen.height() * tile));
        }
        g.dispose();
    }

    private Rectangle box() {
        TileMap map = documents.front().map();
        double tile = Math.min((getWidth() - 2.0) / map.width(), (getHeight() - 2.0) / map.height());
        int width = Math.max(1, (int) (map.width() * tile));
        int height = Math.max(1, (int) (map.height() * tile));
        return new Rectangle((getWidth() - width) / 2, (getHeight() - height) / 2, width, height);
    }
}

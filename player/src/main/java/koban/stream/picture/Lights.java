package koban.stream.picture;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Path2D;
import java.awt.geom.Point2D;
import java.awt.image.BufferedImage;
import koban.board.art.Art;
import koban.board.art.Lettering;
import koban.board.art.Sprite;
import koban.geometry.Pos;

/** Chests on the board: the light column over one that is near, and the burst of one that is found. */
final class Lights {
    static final double BURST_SECONDS = 1.6;

    private static final int SPARKS = 16;
    private static final int COINS = 14;

    /** Spreads a few particles evenly without any of them in step. */
    static final double GOLDEN = 0.6180339887;

    private final StillBoard backdrop;
    private final double size;
    private final BufferedImage beam;

    Lights(StillBoard backdrop) {
        this.backdrop = backdrop;
        this.size = backdrop.figure(1.5);
        this.beam = beam((int) (size * 2) + 2, (int) (size * 6) + 2);
    }

    /** White at the core and amber at the rim, so that it shows on pale ground and on dark. */
    private static BufferedImage beam(int width, int height) {
        BufferedImage image = new BufferedImage(width, height, BufferedImage.TYPE_INT_ARGB);
        for (int y = 0; y < height; y++) {
            double down = y / (double) height;
            double strength = Math.min(1, down * 1.7) * Math.min(1, (1 - down) * 16);
            for (int x = 0; x < width; x++) {
                double out = Math.abs(2.0 * x / width - 1);
                double core = Math.exp(-Math.pow(out / 0.27, 2));
                int alpha = (int) (245 * strength * Math.exp(-Math.pow(out / 0.58, 4)) * (0.66 + 0.34 * core));
                image.setRGB(x, y, alpha << 24 | 0xff0000 | (int) (178 + 77 * core) << 8 | (int) (20 + 225 * core));
            }
        }
        return image;
    }

    /** The ring within which a villager claims the chest. It lies on the ground, under the crowd. */
    void paintReach(Graphics2D graphics, Pos chest, int radius, double seconds) {
        Point2D at = backdrop.centre(chest);
        double reach = (radius + 0.3) * backdrop.tileSize();
        if (reach < backdrop.height() / 3.0) {
            Graphics2D g = (Graphics2D) graphics.create();
            g.clip(backdrop.field);
            Ellipse2D ring = new Ellipse2D.Double(at.getX() - reach, at.getY() - reach, 2 * reach, 2 * reach);
            g.setColor(BoardColors.faded(BoardColors.GOLD, 0.3 + 0.08 * Math.sin(seconds * 3)));
            g.fill(ring);
            g.setColor(BoardColors.faded(Color.WHITE, 0.9));
            g.setStroke(new BasicStroke((float) (2 * backdrop.unit)));
            g.draw(ring);
            g.dispose();
        }
    }

    void paintColumn(Graphics2D graphics, Pos chest, double seconds) {
        Graphics2D g = (Graphics2D) graphics.create();
        g.clip(backdrop.field);
        Point2D at = backdrop.centre(chest);
        g.drawImage(
                beam, (int) at.getX() - beam.getWidth() / 2, (int) (at.getY() + size * 0.4) - beam.getHeight(), null);
        for (int i = 0; i < SPARKS; i++) {
            double life = (seconds * (0.25 + i % 3 * 0.07) + i * GOLDEN) % 1;
            double sway = Math.sin(seconds * 1.7 + i * 2.4) * size * (0.35 + i % 4 * 0.17);
            spark(g, at.getX() + sway, at.getY() - life * size * 5, size * 0.2 * Math.sin(life * Math.PI));
        }
        g.dispose();
    }

    /** A chest's number, which lies under the crowd. No name is put on it, or on the chest. */
    void paintNumber(Graphics2D g, int number, Pos chest, OccupiedSpace room) {
        Point2D at = backdrop.centre(chest);
        double type = backdrop.sizes.name() * backdrop.unit;
        Lettering.tag(g, "#" + number, at.getX(), at.getY() + size * 0.35 + type * 0.6, type, BoardColors.GOLD);
        int top = (int) (at.getY() + size * 0.35);
        room.mark(
                new Rectangle((int) (at.getX() - type), top, (int) (2 * type), (int) (type * 1.2)),
                OccupiedSpace.Use.WORDS);
        keepClear(chest, room);
    }

    void keepClear(Pos chest, OccupiedSpace room) {
        Point2D at = backdrop.centre(chest);
        room.mark(
                new Rectangle((int) (at.getX() - size / 2), (int) (at.getY() - size * 0.6), (int) size, (int) size),
                OccupiedSpace.Use.WORDS);
    }

    void paintChest(Graphics2D g, Sprite sprite, Pos chest) {
        Point2D at = backdrop.centre(chest);
        sprite.paint(g, at.getX() - size / 2, at.getY() - size * 0.6, size);
    }

    void paintBurst(Graphics2D g, Pos chest, double age) {
        Point2D at = backdrop.centre(chest);
        double life = age / BURST_SECONDS;
        for (int i = 0; i < COINS && life < 1; i++) {
            double coin = size * 0.55 * Math.min(1, 3 * (1 - life));
            double x = at.getX() + (i * GOLDEN % 1 - 0.5) * size * 5 * life;
            double y = at.getY() - size * (6 + i % 4 * 1.6) * life * (1 - life);
            Art.RYO.paint(g, x - coin / 2, y - coin / 2, coin);
        }
    }

    private static void spark(Graphics2D g, double x, double y, double reach) {
        Path2D star = new Path2D.Double();
        star.moveTo(x, y - reach);
        star.quadTo(x, y, x + reach, y);
        star.quadTo(x, y, x, y + reach);
        star.quadTo(x, y, x - reach, y);
        star.quadTo(x, y, x, y - reach);
        g.setColor(Color.WHITE);
        g.fill(star);
    }
}

package koban.player.hud;

import java.awt.Color;
import java.awt.Shape;
import java.awt.geom.Path2D;
import koban.board.art.Art;
import koban.board.theme.Ink;
import koban.player.effects.Animator;
import koban.player.effects.Tween;
import koban.player.parts.ScaledDrawing;
import koban.player.parts.ScenePen;

/** The hunt's map, torn into as many pieces as the hunt needs. The cross is on the last. */
final class TornMap extends ScaledDrawing {
    private static final int WIDTH = 252;
    private static final int HEIGHT = 92;
    private static final int EDGE = 8;
    private static final int TEETH = 8;
    private static final int GAP = 5;

    private final Animator animator;
    private int required = 1;
    private int collected;
    private Tween arrival = Tween.DONE;

    TornMap(Animator animator) {
        super(WIDTH, HEIGHT);
        this.animator = animator;
    }

    void show(int found, int needed) {
        if (found == collected + 1 && needed == required) {
            arrival = animator.start(this, 900);
        }
        if (found != collected || needed != required) {
            repaint();
        }
        collected = found;
        required = needed;
        describe("Treasure map: " + found + " of " + needed + " pieces");
    }

    @Override
    protected void draw(ScenePen pen) {
        double gap = collected < required ? GAP : arrival.between(GAP, 0);
        for (int piece = 0; piece < required; piece++) {
            ScenePen placed = pen.at((piece - (required - 1) / 2.0) * gap, 0);
            Shape outline = outline(piece);
            if (piece >= collected) {
                placed.fill(outline, Ink.TEXT.withAlpha(0.05));
                placed.dashes(outline, Ink.TEXT.withAlpha(0.35), 1.2);
                placed.bold(20).centred("?", tear(piece + 0.5), HEIGHT / 2.0, Ink.TEXT.withAlpha(0.3));
            } else if (piece == collected - 1 && !arrival.isDone()) {
                drawPiece(placed.at(0, arrival.between(-30, 0)).faded(arrival.part(0, 0.4)), outline);
            } else {
                drawPiece(placed, outline);
            }
        }
    }

    private static void drawPiece(ScenePen pen, Shape outline) {
        pen.fill(outline, ScenePen.PARCHMENT);
        ScenePen inside = pen.within(outline);
        Path2D coast = new Path2D.Double();
        coast.moveTo(0, 70);
        coast.curveTo(40, 52, 60, 92, 110, 74);
        coast.curveTo(150, 60, 180, 92, WIDTH, 72);
        coast.lineTo(WIDTH, HEIGHT);
        coast.lineTo(0, HEIGHT);
        inside.fill(coast, new Color(0xa9cbc4));
        inside.line(coast, ScenePen.translucent(ScenePen.INK, 0.5), 1);
        Path2D hills = new Path2D.Double();
        for (int[] peak : new int[][] {{72, 44}, {88, 50}, {140, 16}, {156, 20}, {172, 15}}) {
            hills.moveTo(peak[0] - 9, peak[1] + 12);
            hills.lineTo(peak[0], peak[1]);
            hills.lineTo(peak[0] + 9, peak[1] + 12);
        }
        inside.line(hills, ScenePen.translucent(ScenePen.INK, 0.6), 1.4);
        Path2D way = new Path2D.Double();
        way.moveTo(46, 34);
        way.curveTo(80, 6, 104, 26, 122, 44);
        way.curveTo(146, 66, 180, 56, 204, 42);
        inside.dashes(way, ScenePen.RED, 2);
        inside.sprite(Art.COMPASS, 30, 34, 32);
        inside.sprite(Art.CROSS, 218, 36, 34);
        pen.line(outline, ScenePen.INK, 1.4);
    }

    private Shape outline(int piece) {
        Path2D outline = new Path2D.Double();
        outline.moveTo(tear(piece) + bite(piece, 0), height(0));
        for (int tooth = 0; tooth <= TEETH; tooth++) {
            outline.lineTo(tear(piece + 1) + bite(piece + 1, tooth), height(tooth));
        }
        for (int tooth = TEETH; tooth >= 0; tooth--) {
            outline.lineTo(tear(piece) + bite(piece, tooth), height(tooth));
        }
        outline.closePath();
        return outline;
    }

    private double tear(double number) {
        return EDGE + (WIDTH - 2 * EDGE) * number / required;
    }

    private double bite(int tear, int tooth) {
        return Math.sin(tear * 5.1 + tooth * 2.4) * (tear == 0 || tear == required ? 0 : 6);
    }

    private static double height(int tooth) {
        return 3 + (HEIGHT - 6.0) * tooth / TEETH;
    }
}

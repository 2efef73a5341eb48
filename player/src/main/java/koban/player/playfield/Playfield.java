package koban.player.playfield;

import java.awt.Color;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.geom.Point2D;
import java.util.Set;
import javax.swing.JPanel;
import koban.analysis.bots.Way;
import koban.board.BoardRenderer;
import koban.board.Camera;
import koban.board.Layer;
import koban.board.Overlay;
import koban.board.Scene;
import koban.board.art.Art;
import koban.board.art.Sprite;
import koban.board.pictures.PictureSet;
import koban.format.text.Numbers;
import koban.geometry.Area;
import koban.geometry.Pos;
import koban.map.Feature;
import koban.map.Placed;
import koban.player.attempt.Attempt;
import koban.player.effects.Animator;
import koban.player.parts.ScenePen;
import koban.rules.PlayerView;
import org.jspecify.annotations.Nullable;

/** The board in play. It draws from the viewer's {@link PlayerView} alone, until the secrets are asked for. */
public final class Playfield extends JPanel {
    private static final Set<Layer> LAYERS = Set.of(Layer.FEATURES, Layer.COSTS, Layer.OBSTACLES);
    /** With more in view, single tiles cannot be made out. */
    private static final int MOST_TILES_LINKED = 30_000;

    private final BoardRenderer renderer = new BoardRenderer(this);
    private final FollowCamera lens = new FollowCamera(this);
    private final AvatarTokens tokens = new AvatarTokens();
    private final Shading shading = new Shading(this);
    private final Animator animator;
    private final Flourishes flourishes;
    private Attempt run;
    private boolean hiddenShown;
    private @Nullable Preview preview;
    private boolean followPreview;
    private boolean revealed;
    private BoardNote trails = BoardNote.NONE;
    private BoardNote note = BoardNote.NONE;

    public Playfield(Attempt run, Animator animator) {
        this.run = run;
        this.animator = animator;
        this.flourishes = new Flourishes(animator, this);
        setName("Board");
        getAccessibleContext().setAccessibleName("Board");
        show(run);
    }

    public void listen(BoardMouse mouse) {
        Gestures gestures = new Gestures(this, lens, run.view().area(), mouse);
        addMouseListener(gestures);
        addMouseMotionListener(gestures);
        addMouseWheelListener(gestures);
    }

    /** Shows a run at once. */
    public void show(Attempt shown) {
        tokens.place(shown.game());
        flourishes.clear();
        shading.restart(shown.game());
        take(shown);
    }

    /** Shows a run that is one action on from the last, and lets the picture catch up. */
    public void advance(Attempt next) {
        tokens.follow(next.history(), millis -> animator.start(this, millis));
        flourishes.follow(next.history(), next.view());
        if (next.history().endsInChoice()) {
            lens.follow();
        }
        take(next);
    }

    public boolean isShaded() {
        return shading.isWanted();
    }

    public void shade(boolean ruledOut) {
        shading.setWanted(ruledOut, run.game());
    }

    public void showHidden(boolean shown) {
        hiddenShown = shown;
        repaint();
    }

    /** The camera follows a preview that the keyboard moves, and never one that the mouse does. */
    public void preview(@Nullable Preview pointed, boolean follow) {
        preview = pointed;
        followPreview = follow;
        repaint();
    }

    /** Drawn while a finished game is shown. */
    public void setTrails(BoardNote shown) {
        trails = shown;
        repaint();
    }

    /** Whether a finished game is shown with all of the map's secrets. */
    public void reveal(boolean wanted) {
        revealed = wanted;
        repaint();
    }

    /** It stays until the next one. */
    public void note(BoardNote shown) {
        note = shown;
        repaint();
    }

    /** Floats a word up from the viewer's avatar. */
    public void exclaim(String text, Color color) {
        flourishes.add(run.view().at(), text, color, null);
    }

    public void fanfare(Sprite sprite, String title, boolean won) {
        flourishes.sound(sprite, title, won);
    }

    /** Zooms in for a positive number, out for a negative one, and for 0 switches between the usual view and the whole map. */
    public void zoom(int notches) {
        if (notches == 0) {
            lens.switchOverview();
        } else {
            lens.zoom(new Point2D.Double(getWidth() / 2.0, getHeight() / 2.0), notches);
        }
        repaint();
    }

    /** Shows a run whose game is the one already shown. */
    public void take(Attempt shown) {
        run = shown;
        lens.showWhole(shown.game().isOver());
        Pos at = shown.view().at();
        getAccessibleContext().setAccessibleDescription("You are at column " + (at.x() + 1) + ", row " + (at.y() + 1));
        repaint();
    }

    @Override
    protected void paintComponent(Graphics g) {
        PlayerView view = run.view();
        boolean over = run.game().isOver();
        Camera camera = lens.aim(view.area(), focus());
        boolean bare = over && revealed;
        Scene scene = bare
                ? Scene.afterGame(run.game())
                : Scene.of(view, PictureSet.of(run.game().map()), shading.within(camera.visible(), run));
        renderer.paint((Graphics2D) g, scene, camera, LAYERS);
        ScenePen pen = ScenePen.over(g, getFont());
        Overlay overlay = new Overlay(pen.g(), camera);
        Area visible = camera.visible();
        if (visible.width() * visible.height() <= MOST_TILES_LINKED) {
            overlay.portalLinks(bare ? run.game().map().featuresIn(visible) : view.featuresIn(visible));
        }
        if (hiddenShown && !bare) {
            drawHidden(new Overlay(pen.faded(0.75).g(), camera), camera.visible());
        }
        if (over) {
            trails.draw(pen, camera);
        } else {
            drawMarks(overlay);
            if (shading.isWanted()) {
                BoardNote.rings(view.mounds(), ScenePen.GOLD).draw(pen, camera);
            }
        }
        if (preview != null && !over) {
            drawPreview(overlay, preview);
        }
        tokens.draw(pen, camera, run);
        note.draw(pen, camera);
        if (bare || (over && view.hasMounds())) {
            pointOutTreasure(overlay, camera);
        }
        flourishes.draw(pen, camera);
    }

    private Point2D focus() {
        return preview != null && followPreview
                ? new Point2D.Double(preview.target().x(), preview.target().y())
                : tokens.position(run.viewer());
    }

    /** It stands in front of a winner, and is never too small to find. */
    private void pointOutTreasure(Overlay overlay, Camera camera) {
        Pos at = run.game().treasure();
        if (run.winner().isPresent()) {
            String own = run.view().art(at.x(), at.y()).image();
            overlay.sprite(Art.own(run.game().map(), own, Art.TREASURE), at.x() + 0.3, at.y() + 0.22, 0.7);
        } else {
            double above = Math.max(0.7, 16 / camera.tileSize());
            overlay.sprite(Art.TREASURE, at.x(), at.y());
            overlay.outline(Area.spanning(at, at), ScenePen.RED);
            overlay.label("Treasure", at.x(), at.y() + (at.y() < above ? above : -above), ScenePen.GOLD);
        }
    }

    private void drawHidden(Overlay overlay, Area visible) {
        for (Placed placed : run.game().map().featuresIn(visible)) {
            if (run.view().feature(placed.at().x(), placed.at().y()) == null) {
                overlay.sprite(
                        Art.feature(run.game().map(), placed.feature(), placed.art()),
                        placed.at().x(),
                        placed.at().y());
            }
        }
        if (run.view().hasMounds()) {
            Pos buried = run.game().treasure();
            overlay.sprite(Art.TREASURE, buried.x(), buried.y() - 0.15, 0.7);
        }
    }

    private void drawMarks(Overlay overlay) {
        for (Attempt.Mark mark : run.marks()) {
            if (mark.seat() == run.viewer()) {
                overlay.sprite(Art.FLAG, mark.at().x() - 0.1, mark.at().y() - 0.1, 0.7);
            }
        }
    }

    private void drawPreview(Overlay overlay, Preview pointed) {
        Pos target = pointed.target();
        Way way = pointed.way();
        boolean affordable = way == null || way.cost() <= run.view().energy();
        Color color = affordable ? ScenePen.INK : ScenePen.RED;
        overlay.outline(Area.spanning(target, target), color);
        if (run.view().feature(target.x(), target.y()) instanceof Feature.Portal portal) {
            overlay.outline(Area.spanning(portal.to(), portal.to()), color);
        }
        if (way != null) {
            overlay.route(way.tiles(), color);
            String price = "−" + Numbers.grouped(way.cost()) + (affordable ? "" : ", too far");
            overlay.label(price, target.x(), target.y() + (target.y() == 0 ? 0.62 : -0.62), color);
        }
    }
}

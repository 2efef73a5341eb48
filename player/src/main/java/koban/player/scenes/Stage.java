package koban.player.scenes;

import java.awt.Color;
import java.awt.Component;
import java.awt.Graphics;
import java.awt.KeyboardFocusManager;
import java.awt.Rectangle;
import java.awt.event.KeyEvent;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javax.swing.JComponent;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import koban.board.art.AvatarLook;
import koban.board.theme.Ink;
import koban.board.theme.Theme;
import koban.map.TileMap;
import koban.player.effects.Animator;
import koban.player.parts.Choice;
import koban.player.parts.Controls;
import koban.rules.PlayerView;
import koban.rules.action.Action;
import koban.rules.event.Event;
import net.miginfocom.swing.MigLayout;
import org.jspecify.annotations.Nullable;

/** Shows scenes over the board: first what has just happened, then what is on offer, and a menu over either. */
public final class Stage extends JPanel {
    private static final Color SHADE = new Color(0xd91b1613, true);

    private static final int MARGIN = 8;

    private final Animator animator;
    private final Consumer<Action> perform;
    private final Deque<Supplier<Tableau>> outcomes = new ArrayDeque<>();
    private @Nullable Tableau offer;
    private @Nullable Tableau behindMenu;
    private @Nullable Tableau shown;
    private boolean menuOpen;
    private List<Rectangle> rooms = List.of(new Rectangle());
    private int room;

    public Stage(Animator animator, Consumer<Action> perform) {
        super(new MigLayout("insets " + MARGIN + ", align center center"));
        this.animator = animator;
        this.perform = perform;
        setOpaque(false);
        setVisible(false);
        addMouseListener(new MouseAdapter() {
            @Override
            public void mousePressed(MouseEvent click) {
                dismiss();
            }
        });
    }

    /** Where a scene may stand, from the smallest place to the largest. It takes the first in which all of it can be read. */
    public void setRooms(List<Rectangle> places) {
        if (!places.equals(rooms)) {
            rooms = places;
            room = 0;
            display(shown);
        }
    }

    /** The scenes that follow from an action, which led from one view to the next. */
    public void present(TileMap map, PlayerView before, List<Event> events, PlayerView now, AvatarLook avatar) {
        SceneScript script = new SceneScript(map, now, avatar, animator, perform, this::next);
        outcomes.clear();
        outcomes.addAll(script.outcomes(before, events));
        offer = script.offer(events);
        menuOpen = false;
        showNext();
    }

    public void clear() {
        outcomes.clear();
        offer = null;
        menuOpen = false;
        display(null);
    }

    public void openPause(List<Choice> choices, Runnable resume) {
        openMenu(PauseScenes.pause(choices, resume));
    }

    public void openPack(TileMap map, PlayerView view, Runnable close) {
        openMenu(PauseScenes.pack(map, view, close));
    }

    public boolean isMenuOpen() {
        return menuOpen;
    }

    /** Turns the pages of a menu that is too long for its card. */
    public void scroll(int pages) {
        if (shown != null && shown.picture() instanceof JScrollPane pane) {
            Controls.turnPages(pane, pages);
        }
    }

    public void closeMenu() {
        if (menuOpen) {
            menuOpen = false;
            display(behindMenu);
        }
    }

    /** Takes the choice that has this key. An offer's keys work even while an outcome still covers it. */
    public boolean press(int key) {
        return (shown != null && Choice.press(shown.choices(), key))
                || (!menuOpen && shown != null && offer != null && Choice.press(offer.choices(), key));
    }

    /** Goes on, or leaves a chest, and says whether the scene allowed either. */
    public boolean dismiss() {
        return shown != null
                && (Choice.press(shown.choices(), KeyEvent.VK_ENTER)
                        || Choice.press(shown.choices(), SceneScript.LEAVE));
    }

    /** Closes what covers more than the board, as far as it can be closed, for there is something to read beneath. */
    public void stepAside() {
        if (room > 0 && !menuOpen && dismiss()) {
            stepAside();
        }
    }

    /** Brings back the offer of a chest that was left closed, and says whether there is one. */
    public boolean reopen() {
        showNext();
        return shown != null;
    }

    private void openMenu(Tableau menu) {
        if (!menuOpen) {
            behindMenu = shown;
        }
        menuOpen = true;
        display(menu);
    }

    private void next() {
        if (Objects.equals(shown, offer)) {
            display(null);
        } else {
            showNext();
        }
    }

    private void showNext() {
        display(outcomes.isEmpty() ? offer : outcomes.remove().get());
    }

    private void display(@Nullable Tableau scene) {
        if (scene == null && shown == null) {
            return;
        }
        // Tab may have put the focus on a button that is about to go.
        Component focused =
                KeyboardFocusManager.getCurrentKeyboardFocusManager().getFocusOwner();
        if (focused != null && isAncestorOf(focused)) {
            getParent().requestFocusInWindow();
        }
        // A fight keeps its place from turn to turn, or its buttons would move under the pointer.
        if (scene == null || shown == null || !scene.title().equals(shown.title())) {
            room = 0;
        }
        shown = scene;
        removeAll();
        if (scene != null) {
            place(scene);
        }
        setVisible(scene != null);
        revalidate();
        repaint();
    }

    private void place(Tableau scene) {
        Rectangle inside = new Rectangle(rooms.get(room));
        inside.grow(-Theme.scale(MARGIN), -Theme.scale(MARGIN));
        int width = inside.isEmpty() ? scene.width() : Math.min(scene.width(), inside.width);
        JComponent card = scene.build(width);
        if (room + 1 < rooms.size() && !scene.fits(card, inside.getSize())) {
            room++;
            place(scene);
        } else {
            setBounds(rooms.get(room));
            add(card, "w " + width + "px!, hmin 0");
        }
    }

    @Override
    protected void paintComponent(Graphics g) {
        // A menu stops the clock, so it hides the board. Other scenes leave it in view, to decide by.
        if (menuOpen || room > 0) {
            // Beyond the board, a scene would leave half of a line of text showing.
            g.setColor(room > 0 ? Ink.DESK.color() : SHADE);
            g.fillRect(0, 0, getWidth(), getHeight());
        }
    }
}

package koban.stream;

import com.formdev.flatlaf.FlatClientProperties;
import java.awt.Window;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JSpinner;
import javax.swing.JTabbedPane;
import javax.swing.SpinnerNumberModel;
import javax.swing.SwingUtilities;
import javax.swing.Timer;
import koban.board.theme.Icons;
import koban.board.widgets.Widgets;
import koban.geometry.Direction;
import koban.live.ChatCommand;
import koban.live.bots.PracticeBots;
import koban.player.parts.Controls;
import koban.stream.host.HuntHost;
import net.miginfocom.swing.MigLayout;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignA;
import org.kordamp.ikonli.materialdesign2.MaterialDesignH;
import org.kordamp.ikonli.materialdesign2.MaterialDesignP;
import org.kordamp.ikonli.materialdesign2.MaterialDesignS;

/** Start and Stop, the practice bots, the chat box, and buttons that steer the host's own villager. */
final class HuntControls extends JPanel {
    private static final int REFRESH_MILLIS = 150;

    private final HuntHost host;
    private final ChatLog log;
    private final JButton start = Widgets.primary(new JButton("Start hunt", Icons.of(MaterialDesignP.PLAY)));
    private final JButton stop = new JButton("Stop", Icons.of(MaterialDesignS.STOP));
    private final JSpinner bots = new JSpinner(new SpinnerNumberModel(0, 0, PracticeBots.MOST, 1));
    private final JTabbedPane pages = new JTabbedPane();
    private final JPanel chatPage = new JPanel(new MigLayout("insets 6 0 0 0, fill, wrap, gapy 5", "[fill]"));
    private final ChatBox chatBox;

    HuntControls(HuntHost host, ChatLog log) {
        super(new MigLayout("insets 0, fill, wrap, gapy 5", "[fill]"));
        this.host = host;
        this.log = log;
        this.chatBox = new ChatBox(host.syntax().prefix(), host::hear);
        start.setName("start");
        start.setMnemonic('S');
        start.addActionListener(event -> {
            host.command(ChatCommand.Word.START);
            // The button is about to be disabled, and would hand what is typed next to the number of bots.
            pages.setSelectedIndex(0);
            chatBox.focusInput();
        });
        stop.setName("stop");
        stop.setMnemonic('p');
        stop.addActionListener(event -> host.command(ChatCommand.Word.STOP));
        bots.setName("bots");
        bots.addChangeListener(event -> host.setBots((Integer) bots.getValue()));
        JLabel botsLabel = new JLabel("Practice bots");
        botsLabel.setLabelFor(bots);
        add(start, "split 2, growx");
        add(stop, "growx 0");
        pages.setName("pages");
        pages.putClientProperty(FlatClientProperties.TABBED_PANE_HIDE_TAB_AREA_WITH_ONE_TAB, true);
        pages.addTab("Chat", chatPage);
        add(pages, "grow, pushy, w 0:0, h 0:0");
        chatPage.add(chatBox, "grow, pushy");
        chatPage.add(botsLabel, "split 2, growx");
        chatPage.add(bots, "growx 0");
        chatPage.add(Widgets.muted("Your villager"), "split 6, growx");
        addSteer(MaterialDesignA.ARROW_LEFT, new ChatCommand.Go(Direction.LEFT, ChatCommand.Go.ENDLESS));
        addSteer(MaterialDesignA.ARROW_UP, new ChatCommand.Go(Direction.UP, ChatCommand.Go.ENDLESS));
        addSteer(MaterialDesignA.ARROW_DOWN, new ChatCommand.Go(Direction.DOWN, ChatCommand.Go.ENDLESS));
        addSteer(MaterialDesignA.ARROW_RIGHT, new ChatCommand.Go(Direction.RIGHT, ChatCommand.Go.ENDLESS));
        addSteer(MaterialDesignH.HAND_BACK_RIGHT_OUTLINE, ChatCommand.Go.STAND);
        refresh();
        Widgets.runWhileShowing(this, new Timer(REFRESH_MILLIS, event -> refresh()));
    }

    /** They go under Start and Stop. */
    void addSwitches(JComponent switches) {
        add(switches, "wmin 0", getComponentZOrder(pages));
    }

    void addPage(String title, JComponent page) {
        pages.addTab(title, Controls.scrolling(page));
    }

    void setBots(int count) {
        bots.setValue(count);
    }

    private void addSteer(Ikon icon, ChatCommand.Go go) {
        JButton button = new JButton(Icons.of(icon));
        button.setToolTipText(host.syntax().spell(go));
        button.getAccessibleContext().setAccessibleName(host.syntax().spell(go));
        button.addActionListener(event -> host.command(go));
        chatPage.add(button, "growx 0, gapleft 2");
    }

    private void refresh() {
        boolean running = host.view().running();
        Window window = SwingUtilities.getWindowAncestor(this);
        if (running && window != null && start.equals(window.getMostRecentFocusOwner())) {
            // The keyboard would otherwise pass to Stop, where a stray space ends the hunt.
            pages.requestFocusInWindow();
        }
        start.setEnabled(!running);
        stop.setEnabled(running || host.programme().countdown() > 0);
        chatBox.show(log.drain());
    }
}

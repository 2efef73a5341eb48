package koban.editor.campaign;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.BooleanSupplier;
import javax.swing.JButton;
import javax.swing.JPanel;
import javax.swing.JTextArea;
import javax.swing.SwingUtilities;
import koban.board.theme.Icons;
import koban.board.theme.Ink;
import koban.board.widgets.Buttons;
import koban.board.widgets.FileDialogs;
import koban.board.widgets.On;
import koban.board.widgets.Widgets;
import koban.editor.commands.KeyNames;
import koban.editor.controls.Notice;
import koban.editor.controls.NoticeBars;
import koban.editor.document.OpenDocuments;
import koban.editor.files.Amendments;
import koban.editor.files.NewMapDialog;
import koban.editor.workbench.Command;
import koban.editor.workbench.Menu;
import koban.rules.Unplayable;
import koban.rules.gear.Loadout;
import net.miginfocom.swing.MigLayout;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignA;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import org.kordamp.ikonli.materialdesign2.MaterialDesignF;
import org.kordamp.ikonli.materialdesign2.MaterialDesignP;
import org.kordamp.ikonli.materialdesign2.MaterialDesignR;
import org.kordamp.ikonli.materialdesign2.MaterialDesignS;
import org.kordamp.ikonli.materialdesign2.MaterialDesignU;

/** The campaign's view, which covers the editor: the curve over the cards, and a button for all that can be done. */
final class CampaignPage extends JPanel implements CampaignDocument.Listener {
    /** The ways out of the view. */
    interface Exits {
        void edit(Stop stop);

        void playtest(Stop stop, Loadout loot);

        void share(Stop first);
    }

    private final Forecasts forecasts = new Forecasts(this::refresh);
    private final StopList list = new StopList(forecasts, this::reorder);
    private final CampaignChart chart = new CampaignChart(list, forecasts);
    private final NoticeBars notices = new NoticeBars();
    private final JTextArea caption = Widgets.paragraph("", Ink.MUTED);
    private final List<Runnable> refreshers = new ArrayList<>();
    private final CampaignDocument document;

    CampaignPage(OpenDocuments documents, Amendments amendments, Exits exits) {
        super(new MigLayout("wrap, fill, insets 0, gap 0", "[0:0, grow, fill]", "[][][][grow, fill][]"));
        document = new CampaignDocument(documents, amendments, this);
        add(notices, "wmin 0, hmin pref");
        add(Widgets.heading("How often the bots win each map at the first try"), "gap 16 16 12 2");
        add(caption, "wmin 0, hmin pref, gap 16 16 0 4");
        add(Widgets.scrolling(chart), "gap 16 12, hmin 0");
        add(buttons(exits));
        list.addListSelectionListener(event -> refresh());
        On.click(list, event -> {
            if (event.getClickCount() == 2 && !list.isSelectionEmpty()) {
                exits.edit(list.getSelectedValue());
            }
        });
        On.changeWhileShowing(this, documents::onChange, document::reread);
        addHierarchyListener(event -> {
            if (!isShowing()) {
                forecasts.pause();
            }
        });
    }

    void openAround(Path file) {
        notices.dismiss(this);
        document.openAround(file);
    }

    /** Catches up with what other programs have done. */
    void reread() {
        if (isShowing()) {
            document.reread();
        }
    }

    void redraw() {
        forecasts.redraw();
    }

    @Override
    public boolean requestFocusInWindow() {
        return list.requestFocusInWindow();
    }

    @Override
    public void changed(@Nullable Path chosen) {
        Campaign campaign = document.campaign();
        Path wanted = chosen != null || list.isSelectionEmpty()
                ? chosen
                : list.getSelectedValue().file();
        int index = campaign.files().contains(wanted)
                ? campaign.files().indexOf(wanted)
                : Math.min(
                        Math.max(0, list.getSelectedIndex()), campaign.stops().size() - 1);
        list.setListData(new Stop[0]);
        forecasts.follow(campaign.stops());
        list.setListData(campaign.stops().toArray(Stop[]::new));
        list.setSelectedIndex(index);
        showTail(campaign);
        refresh();
        chart.revalidate();
        validate();
        list.ensureIndexIsVisible(index);
    }

    @Override
    public void say(String notice) {
        notices.show(new Notice(this, notice, List.of(), List.of()));
    }

    private void showTail(Campaign campaign) {
        notices.dismiss(list);
        List<String> problems = campaign.broken().stream().map(Object::toString).toList();
        if (campaign.stops().isEmpty()) {
            if (!problems.isEmpty()) {
                notices.show(new Notice(list, "The first map cannot be read.", problems, List.of()));
            }
        } else if (!campaign.last().next().isEmpty()) {
            String where =
                    problems.isEmpty() ? "%s leads back to %s." : "The campaign breaks off where %s leads to %s.";
            Notice.Choice end =
                    new Notice.Choice("End the campaign there", () -> document.change(Campaign::ending, null));
            notices.show(new Notice(
                    list,
                    where.formatted(campaign.last().name(), campaign.last().next()),
                    problems,
                    List.of(end)));
        }
    }

    private JPanel buttons(Exits exits) {
        JPanel bar = new JPanel(new MigLayout("fillx, nogrid, insets 8 16 12 16, gap 6"));
        BooleanSupplier idle = document::canChange;
        bar.add(button("New map…", MaterialDesignP.PLUS, "ctrl N", idle, this::addNew));
        bar.add(button("Add a map…", MaterialDesignF.FOLDER_OPEN_OUTLINE, "ctrl O", idle, this::addExisting));
        bar.add(
                button(
                        "Edit",
                        MaterialDesignP.PENCIL_OUTLINE,
                        "ENTER",
                        idle,
                        () -> exits.edit(list.getSelectedValue())),
                "gapleft push");
        bar.add(button(
                "Playtest with loot",
                MaterialDesignP.PLAY,
                "F5",
                this::canPlaytest,
                () -> exits.playtest(list.getSelectedValue(), Objects.requireNonNull(forecasts.loot(chosen())))));
        bar.add(bare(button(
                "Move earlier",
                MaterialDesignA.ARROW_LEFT,
                "alt LEFT",
                () -> chosen() > 0,
                () -> reorder(chosen(), chosen() - 1))));
        bar.add(bare(button(
                "Move later",
                MaterialDesignA.ARROW_RIGHT,
                "alt RIGHT",
                () -> chosen() < count() - 1,
                () -> reorder(chosen(), chosen() + 1))));
        bar.add(button(
                "Take out",
                MaterialDesignC.CLOSE,
                "DELETE",
                () -> count() > 1,
                () -> document.change(now -> now.removing(chosen()), null)));
        bar.add(
                bare(button(
                        "Undo the change of order", MaterialDesignU.UNDO, "ctrl Z", document::canUndo, document::undo)),
                "gapleft push");
        bar.add(bare(
                button("Redo the change of order", MaterialDesignR.REDO, "ctrl Y", document::canRedo, document::redo)));
        On.keyInWindow(this, "ctrl shift Z", document::redo);
        bar.add(Widgets.primary(button(
                "Share…",
                MaterialDesignS.SHARE_VARIANT,
                "ctrl shift E",
                idle,
                () -> exits.share(document.campaign().stops().get(0)))));
        return bar;
    }

    private JButton button(String name, Ikon glyph, String key, BooleanSupplier enabled, Runnable action) {
        Command command = Command.of(Menu.MAP, "campaign", name, action).withKeys(key);
        JButton button = Buttons.aside(name, action);
        button.setIcon(Icons.of(glyph));
        button.setToolTipText(KeyNames.titleOf(command));
        button.registerKeyboardAction(event -> button.doClick(0), command.keys().get(0), WHEN_IN_FOCUSED_WINDOW);
        refreshers.add(() -> button.setEnabled(document.canChange() && enabled.getAsBoolean()));
        return button;
    }

    private static JButton bare(JButton button) {
        Widgets.named(button, button.getText()).setText("");
        return button;
    }

    private boolean canPlaytest() {
        return !list.isSelectionEmpty()
                && forecasts.loot(chosen()) != null
                && Unplayable.of(list.getSelectedValue().map()).isEmpty();
    }

    private void addNew() {
        NewMapDialog.show(
                SwingUtilities.getWindowAncestor(this),
                document.campaign().last().map(),
                document::addNew);
    }

    private void addExisting() {
        FileDialogs.MAPS
                .openOne(
                        this,
                        "Add a map to the campaign",
                        document.campaign().last().folder())
                .ifPresent(file -> document.addExisting(file.normalize()));
    }

    private void reorder(int from, int to) {
        document.change(
                now -> now.moving(from, to), list.getModel().getElementAt(from).file());
    }

    private int chosen() {
        return list.getSelectedIndex();
    }

    private int count() {
        return list.getModel().getSize();
    }

    private void refresh() {
        caption.setText(
                count() == 1
                        ? "This map stands alone. Add another, and a win leads on to it with the player's loot."
                        : "%d adventurers carry their loot from map to map. Drag a map to move it: the order is saved at once."
                                .formatted(forecasts.travellers()));
        refreshers.forEach(Runnable::run);
        chart.repaint();
    }
}

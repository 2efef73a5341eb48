package koban.stream;

import com.formdev.flatlaf.FlatClientProperties;
import java.awt.Desktop;
import java.awt.Window;
import java.awt.datatransfer.StringSelection;
import java.io.IOException;
import java.util.function.Consumer;
import javax.swing.JButton;
import javax.swing.JCheckBox;
import javax.swing.JDialog;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JProgressBar;
import javax.swing.JTextArea;
import javax.swing.JTextField;
import javax.swing.SwingUtilities;
import koban.board.theme.Ink;
import koban.board.theme.Theme;
import koban.board.widgets.Background;
import koban.board.widgets.Buttons;
import koban.board.widgets.LastResort;
import koban.board.widgets.On;
import koban.board.widgets.Widgets;
import koban.stream.signin.DeviceCode;
import koban.stream.signin.SignIn;
import koban.stream.signin.SignInDesk;
import koban.stream.signin.SignInException;
import net.miginfocom.swing.MigLayout;

/** Asks for a client id, then shows the code and the link until Twitch has the streamer's consent. */
final class SignInDialog extends JDialog {
    static final String TITLE = "Sign in with Twitch";

    private static final int PAGE_WIDTH = 500;
    private static final String STEPS = """
            Koban posts through a Twitch application of your own. Register it once:

            1. At dev.twitch.tv/console, choose Register Your Application.
            2. Give it any name, the redirect URL http://localhost, the category Chat Bot and the client type Public.
            3. Choose Manage, and paste its Client ID here.""";

    private final SignInDesk desk;
    private final Consumer<String> notices;
    private final Consumer<SignIn> onSignedIn;
    private final Background job = new Background();
    private final JTextField clientId = new JTextField();
    private final JCheckBox stay = new JCheckBox("Stay signed in on this computer");
    private final JButton getCode = Widgets.primary(new JButton("Get a code"));
    private final JTextArea trouble = Widgets.paragraph("", Ink.BAD);

    SignInDialog(
            Window owner,
            SignInDesk desk,
            String knownId,
            boolean staying,
            Consumer<String> notices,
            Consumer<SignIn> onSignedIn) {
        super(owner, TITLE);
        this.desk = desk;
        this.notices = notices;
        this.onSignedIn = onSignedIn;
        setResizable(false);
        setDefaultCloseOperation(DISPOSE_ON_CLOSE);
        On.keyInWindow(getRootPane(), "ESCAPE", this::dispose);
        clientId.setName("client id");
        clientId.setText(knownId);
        clientId.putClientProperty(FlatClientProperties.SELECT_ALL_ON_FOCUS_POLICY, "always");
        stay.setName("stay");
        stay.setSelected(staying);
        stay.setToolTipText("Keeps the token in a file that only you can read. Otherwise it is never stored.");
        getCode.setName("get code");
        getCode.addActionListener(event -> askForCode());
        trouble.setName("trouble");
        showQuestion("");
        setLocationRelativeTo(owner);
    }

    @Override
    public void dispose() {
        job.cancel();
        super.dispose();
    }

    boolean isStaying() {
        return stay.isSelected();
    }

    void askForCode() {
        String id;
        try {
            id = SignInDesk.clientId(clientId.getText());
        } catch (IllegalArgumentException e) {
            showQuestion("Cannot sign in: " + e.getMessage() + ".");
            return;
        }
        getCode.setEnabled(false);
        job.replace(() -> desk.begin(id), this::showCode, this::failed);
    }

    private void showQuestion(String fault) {
        JPanel page = page();
        JLabel label = new JLabel("Client ID");
        label.setLabelFor(clientId);
        addText(page, Widgets.paragraph(STEPS, Ink.TEXT));
        page.add(label, "split 2, growx 0, gaptop 6");
        page.add(clientId, "growx");
        page.add(stay);
        getCode.setEnabled(true);
        turnTo(page, fault, getCode);
        clientId.requestFocusInWindow();
    }

    private void showCode(DeviceCode code) {
        JPanel page = page();
        JTextField link = shown("link", code.link().toString(), "");
        JTextField letters = shown("code", code.userCode(), "font: bold +16");
        letters.setHorizontalAlignment(JTextField.CENTER);
        JButton copy = Buttons.of(
                "Copy link",
                () -> getToolkit().getSystemClipboard().setContents(new StringSelection(link.getText()), null));
        JButton open = Widgets.primary(Buttons.of("Open in browser", () -> browse(code)));
        JProgressBar waiting = new JProgressBar();
        waiting.setIndeterminate(true);
        addText(
                page,
                Widgets.paragraph(
                        "Open this link, log in as the account that is to post, and confirm the code. Keep both off your stream.",
                        Ink.TEXT));
        page.add(link, "w 0:0");
        page.add(letters, "w 0:0");
        page.add(Widgets.muted("Waiting for you to confirm…"), "split 2, growx 0");
        page.add(waiting, "growx");
        turnTo(page, "", open, copy);
        open.requestFocusInWindow();
        boolean staying = stay.isSelected();
        job.replace(
                () -> desk.finish(code, staying, notices),
                signIn -> {
                    dispose();
                    onSignedIn.accept(signIn);
                },
                this::failed);
    }

    private void browse(DeviceCode code) {
        Background.run(
                () -> {
                    try {
                        Desktop.getDesktop().browse(code.link());
                        return "";
                    } catch (IOException | UnsupportedOperationException e) {
                        return "No browser could be opened. Copy the link into one.";
                    }
                },
                this::tell,
                LastResort::report);
    }

    private void failed(Exception fault) {
        if (fault instanceof SignInException told) {
            showQuestion(told.sentence());
        } else {
            dispose();
            LastResort.report(fault);
        }
    }

    private void turnTo(JPanel page, String fault, JButton main, JButton... others) {
        JButton cancel = Buttons.of("Cancel", this::dispose);
        addText(page, trouble);
        page.add(main, "split, growx 0, gapleft push, gaptop 6");
        for (JButton other : others) {
            page.add(other, "growx 0");
        }
        page.add(cancel, "growx 0");
        // The controls of the page that was away have missed any change of theme.
        SwingUtilities.updateComponentTreeUI(page);
        setContentPane(page);
        getRootPane().setDefaultButton(main);
        tell(fault);
    }

    private void tell(String fault) {
        trouble.setText(fault);
        trouble.setVisible(!fault.isEmpty());
        pack();
    }

    private static JPanel page() {
        return new JPanel(new MigLayout("insets 16, wrap, hidemode 3, gapy 8", "[" + PAGE_WIDTH + "!, fill]"));
    }

    /** Wrapped text knows its height only once it has a width. */
    private static void addText(JPanel page, JTextArea text) {
        text.setSize(Theme.scale(PAGE_WIDTH), 1);
        page.add(text, "wmin 0");
    }

    /** A field, so that it can be selected and copied. */
    private static JTextField shown(String name, String text, String style) {
        JTextField field = Widgets.named(Widgets.styled(new JTextField(text), style), name);
        field.setEditable(false);
        field.setCaretPosition(0);
        return field;
    }
}

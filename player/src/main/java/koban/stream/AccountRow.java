package koban.stream;

import java.util.Optional;
import java.util.function.Consumer;
import javax.swing.JButton;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.SwingUtilities;
import koban.board.theme.Icons;
import koban.board.widgets.Background;
import koban.board.widgets.LastResort;
import koban.stream.signin.SignIn;
import koban.stream.signin.SignInDesk;
import koban.stream.signin.SignInException;
import net.miginfocom.swing.MigLayout;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.materialdesign2.MaterialDesignA;
import org.kordamp.ikonli.materialdesign2.MaterialDesignL;

/** Says who is signed in, and signs in and out. */
final class AccountRow extends JPanel {
    private final SignInDesk desk;
    private final Consumer<String> notices;
    private final Runnable onChange;
    private final JButton signInButton = new JButton(SignInDialog.TITLE + "…", Icons.of(MaterialDesignL.LOGIN));
    private final JLabel name = new JLabel(Icons.of(MaterialDesignA.ACCOUNT_CHECK), JLabel.LEADING);
    private final JButton signOutButton = new JButton("Sign out");
    private @Nullable SignIn signIn;
    private @Nullable SignInDialog dialog;
    private String clientId = "";
    private boolean staying;

    /** The change is the streamer's signing in or out. */
    AccountRow(SignInDesk desk, boolean staying, Consumer<String> notices, Runnable onChange) {
        super(new MigLayout("insets 0, fillx, hidemode 3", "[grow, fill]"));
        this.desk = desk;
        this.staying = staying;
        this.notices = notices;
        this.onChange = onChange;
        signInButton.setName("sign in");
        signInButton.addActionListener(event -> openDialog());
        signOutButton.setName("sign out");
        signOutButton.addActionListener(event -> signOut());
        name.setName("account");
        add(signInButton, "cell 0 0, growx");
        add(name, "cell 0 0, growx, wmin 0");
        add(signOutButton, "cell 0 0, growx 0");
        refresh();
    }

    /** What was kept from an earlier evening. */
    void restore(String knownId, @Nullable SignIn stored) {
        clientId = knownId;
        staying |= stored != null;
        signIn = stored;
        refresh();
    }

    Optional<SignIn> signIn() {
        return Optional.ofNullable(signIn).filter(account -> account.lapse().isEmpty());
    }

    /** Shows the code without waiting to be asked. */
    void signInNow() {
        openDialog().askForCode();
    }

    /** Offers to sign in again once a sign-in has lapsed. */
    void refresh() {
        boolean signedIn = signIn().isPresent();
        signIn().ifPresent(account -> name.setText("Signed in as " + account.name()));
        signInButton.setVisible(!signedIn);
        name.setVisible(signedIn);
        signOutButton.setVisible(signedIn);
    }

    private SignInDialog openDialog() {
        if (dialog == null || !dialog.isDisplayable()) {
            dialog = new SignInDialog(
                    SwingUtilities.getWindowAncestor(this), desk, clientId, staying, notices, this::signedIn);
        }
        dialog.setVisible(true);
        return dialog;
    }

    private void signedIn(SignIn account) {
        signIn = account;
        clientId = account.clientId();
        staying = dialog != null && dialog.isStaying();
        refresh();
        onChange.run();
    }

    private void signOut() {
        SignIn leaving = signIn;
        if (leaving == null) {
            return;
        }
        signIn = null;
        staying = false;
        refresh();
        onChange.run();
        Background.run(
                () -> {
                    try {
                        leaving.signOut();
                        return "Signed out. The token is revoked, and no copy is kept.";
                    } catch (SignInException e) {
                        return e.sentence();
                    }
                },
                notices,
                LastResort::report);
    }
}

package koban.cli.play;

import java.io.PrintWriter;
import java.util.Optional;
import koban.cli.InputException;
import koban.stream.signin.DeviceCode;
import koban.stream.signin.SignIn;
import koban.stream.signin.SignInDesk;
import koban.stream.signin.SignInException;

/** Signs in and out with no window. All that it prints is for the streamer alone. */
record TerminalSignIn(SignInDesk desk, PrintWriter err) {
    Optional<SignIn> stored() {
        return desk.stored(this::tell);
    }

    /** Asks for a code only if no one has stayed signed in with this application. */
    SignIn signIn(String clientId, boolean stay) throws InputException {
        Optional<SignIn> stored = stored().filter(account -> account.clientId().equals(clientId));
        stored.ifPresent(account -> account.keepFresh(this::tell));
        if (stored.isPresent() && stored.get().lapse().isEmpty()) {
            return stored.get();
        }
        stored.flatMap(SignIn::lapse).ifPresent(this::tell);
        try {
            DeviceCode code = desk.begin(clientId);
            tell("To sign in, open " + code.link() + " and confirm the code " + code.userCode());
            SignIn account = desk.finish(code, stay, this::tell);
            tell("Signed in as " + account.name() + ".");
            return account;
        } catch (SignInException e) {
            throw new InputException("Cannot sign in: " + e.sentence());
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new InputException("The sign-in was cancelled.");
        }
    }

    void signOut() throws InputException {
        Optional<SignIn> stored = stored();
        try {
            if (stored.isPresent()) {
                stored.get().signOut();
            }
        } catch (SignInException e) {
            throw new InputException(e.sentence());
        }
        tell(stored.map(account -> "Signed out " + account.name() + ".").orElse("No one is signed in."));
    }

    private void tell(String sentence) {
        err.println(sentence);
        err.flush();
    }
}

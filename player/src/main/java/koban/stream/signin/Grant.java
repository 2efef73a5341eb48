package koban.stream.signin;

/**
 * What a sign-in yields.
 *
 * @param login the account's name
 * @param refreshToken buys the next grant, once
 */
record Grant(String clientId, String login, String accessToken, String refreshToken) {
    Grant {
        if (!SignInService.isWord(clientId)
                || !isLogin(login)
                || !SignInService.isWord(accessToken)
                || !SignInService.isWord(refreshToken)) {
            throw new IllegalArgumentException("each part of a grant is one word");
        }
    }

    static boolean isLogin(String text) {
        return text.matches("[\\w-]{1,25}");
    }

    @Override
    public String toString() {
        return "the grant of " + login;
    }
}

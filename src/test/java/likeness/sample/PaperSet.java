package likeness.sample;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.StringJoiner;
import java.util.stream.IntStream;

/** Synthetic network profiles in the shape that Carbonne and Jacob describe for their unpublished data. */
record PaperSet(List<Account> accounts) {
    record Account(String id, Network network, String entity, Map<String, List<String>> facts) {}

    /** 78 profiles with 26 matching pairs. */
    static PaperSet training() {
        return of(6, 1, List.of(4, 3, 3, 3, 3, 2, 2, 2, 2, 2, 2, 2, 2), 78);
    }

    /** 39 profiles of other people. */
    static PaperSet test() {
        return of(6, 101, List.of(4, 3, 3, 2, 2, 2, 2, 2), 39);
    }

    private static PaperSet of(long seed, int firstNumber, List<Integer> clusterSizes, int profiles) {
        Dice dice = new Dice(seed);
        List<Member> members = new ArrayList<>();
        List<Account> accounts = new ArrayList<>();
        List<Integer> numbers = dice.shuffled(
                IntStream.range(firstNumber, firstNumber + profiles).boxed().toList());
        while (accounts.size() < profiles) {
            int index = members.size();
            boolean isAlone = index >= clusterSizes.size();
            Member member = isAlone && index % 3 == 0
                    ? dice.any(members).tied(Member.Tie.values()[index / 3 % 3], dice)
                    : Member.stranger(dice);
            members.add(member);
            List<Network> networks = dice.shuffled(List.of(Network.values()));
            for (Network network : networks.subList(0, isAlone ? 1 : clusterSizes.get(index))) {
                String id = String.format(Locale.ROOT, "p%03d", numbers.get(accounts.size()));
                accounts.add(
                        new Account(id, network, "person-" + (firstNumber + index), network.profileOf(member, dice)));
            }
        }
        accounts.sort(Comparator.comparing(Account::id));
        return new PaperSet(accounts);
    }

    /** A JSON array with a line for each profile. */
    String json() {
        ObjectMapper mapper = new ObjectMapper();
        StringJoiner lines = new StringJoiner(",\n", "[\n", "\n]\n");
        for (Account account : accounts) {
            ObjectNode object = mapper.createObjectNode()
                    .put("id", account.id())
                    .put("source", account.network().name().toLowerCase(Locale.ROOT));
            account.facts()
                    .forEach((field, values) ->
                            object.set(field, mapper.valueToTree(values.size() == 1 ? values.get(0) : values)));
            lines.add(object.toString());
        }
        return lines.toString();
    }

    String truth() {
        return SampleFiles.csv(
                List.of("id", "entity"),
                accounts.stream()
                        .map(account -> List.of(account.id(), account.entity()))
                        .toList());
    }
}

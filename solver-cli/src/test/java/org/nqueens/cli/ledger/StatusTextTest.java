package org.nqueens.cli.ledger;

import static org.assertj.core.api.Assertions.assertThat;

import java.lang.reflect.Proxy;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.stream.DoubleStream;
import org.junit.jupiter.api.Test;
import org.nqueens.model.LedgerStatus;
import org.nqueens.model.ShardStatus;

class StatusTextTest {
    @Test
    void theShardThatIsFurthestBehindDecidesTheTimeLeft() {
        List<ShardStatus> shards = DoubleStream.of(0.9, 0.9, 0.9, 0.3)
                .mapToObj(done -> new ShardStatus(1, ShardStatus.State.RUNNING, done, Optional.empty()))
                .toList();
        LedgerStatus status = (LedgerStatus) Proxy.newProxyInstance(
                getClass().getClassLoader(),
                new Class<?>[] {LedgerStatus.class},
                (proxy, method, arguments) ->
                        method.getName().equals("remaining") ? Optional.of(Duration.ofSeconds(1000)) : shards);

        assertThat(new StatusText(status).leftAtPresent().orElseThrow().toSeconds())
                .isBetween(699L, 700L);
    }
}

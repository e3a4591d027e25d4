package words

// The SAT backend's processes. {0} is the cause.
var (
	WorkerNotStarted = Text{"cannot start a process for the SAT solver: {0}", "SAT ソルバーのプロセスを起動できません: {0}"}
	WorkerDied       = Text{"the SAT solver's process died ({0})", "SAT ソルバーのプロセスが異常終了しました（{0}）"}
	WorkerFailed     = Text{"the SAT solver failed: {0}", "SAT ソルバーでエラーが起きました: {0}"}
)

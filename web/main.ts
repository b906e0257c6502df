import '../src/ui/shell/app.ts';
import '../src/ui/offline.ts';

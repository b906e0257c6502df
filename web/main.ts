import '../src/ui/shell/app.ts';
